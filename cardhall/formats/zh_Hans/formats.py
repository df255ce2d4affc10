# Django's own format pads the month with a zero, as in 01月1日, which nobody writes.
MONTH_DAY_FORMAT = "n月j日"
