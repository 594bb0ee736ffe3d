// Does what the first word of its input says.
#include <cstdlib>
#include <iostream>
#include <unistd.h>
#include <vector>
using namespace std;

int depth(int left) {
    volatile char frame[256] = {1};
    return left ? depth(left - 1) + frame[0] : 0;
}

int main() {
    string word;
    cin >> word;
    vector<vector<char>> blocks;
    if (word == "spin") for (volatile unsigned i = 0;; i++) {}
    if (word == "sleep") sleep(600);
    if (word == "flood") for (;;) cout << "flood flood flood" << endl;
    if (word == "eat") for (;;) blocks.emplace_back(1 << 20, 1);
    if (word == "crash") blocks.at(1);
    if (word == "recurse") cout << depth(100000);
    if (word == "greet") cout << "구슬";
    if (word == "stray") system("sleep 600 & echo $!");
}
