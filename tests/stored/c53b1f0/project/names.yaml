version: 1
names:
  trace: {to: log_value, call: "log_value(0, {0...})", include: [logging.h]}
headers:
  old.h: new.h
