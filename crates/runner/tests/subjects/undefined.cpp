// Reads a letter that picks a case, and then the number 10.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int seen[10][10];

int main() {
    char choice;
    int n;
    scanf("%c %d", &choice, &n);
    vector<int> row(10);
    row.reserve(100);
    array<array<int, 10>, 10> grid{};
    queue<int> states;
    switch (choice) {
    case 'a': return row[n]; // access
    case 'b': return grid[2][n]; // access
    case 'c': return states.front(); // access
    case 'd': fill(&seen[0][0], &seen[n][0], 1); break; // harmless
    case 'e': sort(&row[0], &row[n]); break; // harmless
    case 'f': delete new int[n]; new int; break; // nothing
    case 'g': return row.at(n); // nothing
    }
}
