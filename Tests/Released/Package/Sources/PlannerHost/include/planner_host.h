/// Opens a session, sends it one line and closes it. Returns its status, or -1 if it did not open.
/// The last message that it wrote is left in `answer`, which must have room for 1,024 bytes.
int planner_ask(const char *config, const char *line, char *answer);
