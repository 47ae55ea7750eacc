/* What a copy of a C or C++ program calls. `mazescope.c` defines it.
 *
 * It includes no other header, whose names could clash with the program's. */

#ifdef __cplusplus
extern "C" {
#endif

/* These stand in place of a maze that is written into the program. */
char *mazescope_row(int row);
char mazescope_cell(int row, int column);
int mazescope_number(int at, int own);

/* A site is the kind of an event, its container and its line. */
void mazescope_log(const char *site, const int *numbers, int count);
/* Logs a write to a cell, and returns its row. */
int mazescope_mark(const char *site, int row, int column);

/* The arguments for a function are on standard input, one on each line. */
int mazescope_count(int argument);
int mazescope_height(int argument);
int mazescope_value(int argument, int at);
/* An argument as `int *`, as `cell **`, or as `cell[][width]`. */
int *mazescope_list(int argument);
void *mazescope_rows(int argument, int cell_bytes);
void *mazescope_array(int argument, int cell_bytes, int width);
void mazescope_print_number(double number);
void mazescope_print_truth(int truth);

#ifdef __cplusplus
}
#endif
