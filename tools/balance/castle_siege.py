"""Castle Siege's ladder, over the second half of the campaign."""

from tools.balance.rows import ladder

ROWS = ladder(seats_alike=False, levels=(30, 35, 40, 45, 50))
