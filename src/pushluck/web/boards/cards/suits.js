/**
 * The game knows ranks only, so suits are lent to the cards in sight. The two seats take them from
 * opposite ends, so that a card keeps its suit from hand to table and no card is seen twice.
 */

/** @param {import("../../lib/types.js").CardView} view */
export function lendSuits({ table, laid_by, rider, hand, seat }) {
  /** @type {Record<number, number[]>} */
  const unused = {};
  /** @param {number} rank @param {number | null} holder */
  const take = (rank, holder) => {
    unused[rank] ??= [0, 1, 2, 3].map((suit) => (suit + rank + 3) % 4);
    return (holder === 1 ? unused[rank].pop() : unused[rank].shift()) ?? 0;
  };
  const onTable = table.map((rank, at) => take(rank, laid_by[at]));
  const fromHand = rider?.card && !rider.blind ? take(rider.card, rider.seat) : 0;
  const inHand = hand.map((rank) => take(rank, seat));
  return { table: onTable, hand: inHand, rider: rider?.blind ? take(rider.card, 0) : fromHand };
}
