// A mouse in two files, as the templates of mms are. It is both C and C++.
#include "API.h"

int main(void) {
    return !(ask("moveForward") && ask("turnRight") && ask("moveForward"));
}
