"""The passes over one player's side of a Tree, by the quickest means at hand. They know no rules.

*Reach* is the chance that a player's own choices lead to a slot. A slot's *value* is what it
earns, weighted by the chance that the deal and the other player lead there.
"""

import sys
from typing import TYPE_CHECKING

from pushluck.solving.compiling import HAS_NUMBA

if TYPE_CHECKING or HAS_NUMBA:
    from pushluck.solving import compiled_passes as _back_end
elif "site_passes" in sys.modules:
    from pushluck.solving import browser_passes as _back_end
else:
    from pushluck.solving import numpy_passes as _back_end

collect = _back_end.collect
hand_out = _back_end.hand_out
respond = _back_end.respond
update_regrets = _back_end.update_regrets
enter = _back_end.enter
spread_and_average = _back_end.spread_and_average
prune = _back_end.prune
spread = _back_end.spread
