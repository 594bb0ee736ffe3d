// Reads a letter that picks a case, and then the number 10.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int seen[10][10];
char board[10][10];

int main(void) {
    char choice;
    int n, *heap = malloc(10 * sizeof(int));
    scanf("%c %d", &choice, &n);
    switch (choice) {
    case 'a': return seen[3][n]; // access
    case 'b': return seen[n][0]; // access
    case 'c': return heap[n]; // access
    case 'd': free(heap); return heap[0]; // access
    case 'e': heap = NULL; return *heap; // access
    case 'f': sscanf("##########", "%s", board[9]); break; // access
    case 'g': return n * 1000000000 > seen[0][0]; // other
    case 'h': return 1 << (n * 4); // other
    case 'i': heap = NULL; break; // nothing
    case 'j': abort(); // nothing
    }
    return 0;
}
