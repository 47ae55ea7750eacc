#include "API.h"

#include <stdio.h>

int ask(const char *command) {
    char reply[32] = "";
    puts(command);
    fflush(stdout);
    return scanf("%31s", reply) == 1 && (reply[0] == 't' || reply[0] == 'a');
}
