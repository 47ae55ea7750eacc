// Sends a command to the simulator, and says whether the reply was "true" or "ack".
int ask(const char *command);
