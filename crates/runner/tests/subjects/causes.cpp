// Reads a letter that picks a case, and then the number 10.
#include <cstdio>
#include <cstdlib>
#include <vector>

char board[10][10];
int seen[10][10];

int main() {
    char choice;
    int n, local[10] = {}, *heap = (int *) malloc(40);
    std::vector<int> row(10);
    scanf("%c %d", &choice, &n);
    switch (choice) {
    case 'a': return seen[9 - n][0]; // negative-index
    case 'b': return seen[9u - n][0]; // negative-index
    case 'c': return heap[9 - n]; // negative-index
    case 'd': return *(local + 9 - n); // negative-index
    case 'e': return seen[0][n]; // past-the-end
    case 'f': return heap[n]; // past-the-end
    case 'g': return sscanf("0123456789", "%s", board[9]); // past-the-end
    case 'h': return row[9 - n]; // outside-container
    case 'i': row.clear(); return row.front(); // empty-container
    case 'j': free(heap); return *heap; // dangling-pointer
    case 'k': return sscanf("1", "%d", n - 10); // bad-pointer
    case 'l': return fscanf(fopen("/no/such", "r"), "%d", &n); // unopened-file
    case 'm': return fprintf(fopen("/no/such", "w"), "%d", n); // unopened-file
    }
}
