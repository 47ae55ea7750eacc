/* Gives a copy of a C or C++ program its maze, and logs the steps of its search.
 *
 * It is written in what C and C++ have in common. The environment variables are
 * those of mazescope_run.py, and the events are those of mazescope_log.py. */

#include "mazescope.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 16, MAX_ROWS = 1024 };

static void *allocated(void *memory) {
    if (memory == NULL) abort();
    return memory;
}

/* Line 0 has the start and the goal, and the rows follow. */
static char *maze_line(int number) {
    static char *lines[MAX_ROWS + 1];
    if (lines[0] == NULL) {
        const char *text = getenv("MAZESCOPE_MAZE");
        if (text == NULL) abort();
        char *next = (char *)allocated(malloc(strlen(text) + 1));
        strcpy(next, text);
        for (int at = 0; at <= MAX_ROWS && next != NULL; at++) {
            lines[at] = next;
            next = strchr(next, '\n');
            if (next != NULL) *next++ = '\0';
        }
    }
    return lines[number];
}

char *mazescope_row(int row) { return maze_line(row + 1); }

char mazescope_cell(int row, int column) { return mazescope_row(row)[column]; }

int mazescope_number(int at, int own) {
    int numbers[4];
    int count = sscanf(maze_line(0), "%d %d %d %d", numbers, numbers + 1, numbers + 2, numbers + 3);
    return at < count ? numbers[at] : own;
}

void mazescope_log(const char *site, const int *numbers, int count) {
    static long events_left = -1;
    if (events_left < 0) {
        const char *limit = getenv("MAZESCOPE_EVENTS");
        events_left = limit != NULL ? atol(limit) : 0;
    }
    if (events_left == 0 || count == 0) return;
    /* One write for each event, so that a crash loses none. */
    char record[320];
    int length = sprintf(record, "\x1e%.160s", site);
    for (int at = 0; at < count && at < 8; at++) {
        length += sprintf(record + length, " %d", numbers[at]);
    }
    events_left--;
    strcpy(record + length, events_left > 0 ? "\n" : "\n\x1elimit\n");
    fputs(record, stderr);
}

int mazescope_mark(const char *site, int row, int column) {
    const int cell[2] = {row, column};
    mazescope_log(site, cell, 2);
    return row;
}

/* The numbers and the quoted characters of one line of input. */
typedef struct {
    int *values;
    int count;
    int lists;
} Argument;

static void add_value(Argument *argument, int value) {
    /* The room is doubled whenever the count is 0 or a power of two. */
    if ((argument->count & (argument->count - 1)) == 0) {
        size_t bytes = 2 * ((size_t)argument->count + 1) * sizeof(int);
        argument->values = (int *)allocated(realloc(argument->values, bytes));
    }
    argument->values[argument->count++] = value;
}

static const Argument *argument_at(int number) {
    static Argument arguments[MAX_ARGUMENTS];
    static int lines_read;
    while (lines_read <= number) {
        Argument *argument = &arguments[lines_read];
        int next = getchar(), value = 0;
        if (next == '\n' || next == EOF) {
            lines_read++;
        } else if (next == '[') {
            argument->lists++;
        } else if (next == '"') {
            while ((next = getchar()) != '"' && next != EOF) add_value(argument, next);
        } else if (next == '-' || isdigit(next)) {
            ungetc(next, stdin);
            if (scanf("%d", &value) == 1) add_value(argument, value);
        }
    }
    return &arguments[number];
}

int mazescope_count(int argument) { return argument_at(argument)->count; }

int mazescope_height(int argument) { return argument_at(argument)->lists - 1; }

int mazescope_value(int argument, int at) { return argument_at(argument)->values[at]; }

/* Its last number is repeated, so that one width serves as the width of each row. */
int *mazescope_list(int argument) {
    int count = mazescope_count(argument);
    int *list = (int *)allocated(calloc(MAX_ROWS * 8, sizeof(int)));
    for (int at = 0; at < MAX_ROWS * 8; at++) {
        list[at] = mazescope_value(argument, at < count ? at : count - 1);
    }
    return list;
}

void *mazescope_array(int argument, int cell_bytes, int width) {
    int height = mazescope_height(argument), columns = mazescope_count(argument) / height;
    size_t cells = ((size_t)height + (size_t)width) * (size_t)width + (size_t)columns;
    char *array = (char *)allocated(calloc(cells, (size_t)cell_bytes));
    for (int at = 0; at < height * columns; at++) {
        long long value = mazescope_value(argument, at);
        /* The low bytes of a number come first on every system that Mazescope runs on. */
        size_t place = (size_t)(at / columns) * (size_t)width + (size_t)(at % columns);
        memcpy(array + place * (size_t)cell_bytes, &value, (size_t)cell_bytes);
    }
    return array;
}

void *mazescope_rows(int argument, int cell_bytes) {
    /* One more cell ends each row of characters. */
    int height = mazescope_height(argument), width = mazescope_count(argument) / height + 1;
    char *array = (char *)mazescope_array(argument, cell_bytes, width);
    char **rows = (char **)allocated(calloc((size_t)height, sizeof(char *)));
    for (int row = 0; row < height; row++) {
        rows[row] = array + (size_t)row * (size_t)width * (size_t)cell_bytes;
    }
    return rows;
}

void mazescope_print_number(double number) { printf("\nAnswer: %.10g\n", number); }

void mazescope_print_truth(int truth) { printf("\nAnswer: %s\n", truth ? "true" : "false"); }
