/** Where the lesson's screens are. */

/** @param {string} place A step's name, class, strategies or paper. The front page is "". */
export function addressOf(place) {
  return place ? `/learn/${place}` : "/learn";
}
