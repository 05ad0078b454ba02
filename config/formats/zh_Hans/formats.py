"""Where the site's Chinese differs from Django's, which would pad the month: "01月2日"."""

MONTH_DAY_FORMAT = "n月j日"
