/* The textbook recursion with buffered output: a "from to" line for each move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE = 4, LINES_PER_WRITE = 16384 };

static char pending[LINE * LINES_PER_WRITE];
static char *next = pending;

static void flush(void) {
    fwrite(pending, 1, (size_t)(next - pending), stdout);
    next = pending;
}

static void hanoi(int n, char start, char end, char temp) {
    while (n > 0) {
        hanoi(--n, start, temp, end);
        memcpy(next, (char[LINE]){start, ' ', end, '\n'}, LINE);
        next += LINE;
        if (next == pending + sizeof pending) flush();
        /* The second call is a loop: it swaps start and temp. */
        char emptied = start;
        start = temp;
        temp = emptied;
    }
}

int main(int argc, char *argv[]) {
    hanoi(argc > 1 ? atoi(argv[1]) : 3, '1', '3', '2');
    flush();
    return 0;
}
