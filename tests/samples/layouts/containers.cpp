// A right solution of 17837. All that it has is local to main, in containers of the library.
#include <cstdio>
#include <deque>
#include <map>
#include <stack>
#include <tuple>
#include <vector>
using namespace std;
#define EACH(i, n) for (int i = 0; i < (n); i++)

int main() {
    int n, k, dr[] = {0, 0, -1, 1}, dc[] = {1, -1, 0, 0};
    scanf("%d %d", &n, &k);
    vector<vector<int>> colour(n, vector<int>(n));
    vector<tuple<int, int, int>> pieces;
    map<pair<int, int>, stack<int>> piles;
    EACH(r, n) EACH(c, n) scanf("%d", &colour[r][c]);
    EACH(i, k) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        pieces.emplace_back(r - 1, c - 1, d - 1);
        piles[{r - 1, c - 1}].push(i);
    }
    auto blocked = [&](int r, int c) { return r < 0 || c < 0 || r >= n || c >= n || colour[r][c] == 2; };
    auto play = [&](int i) -> bool {
        auto [r, c, d] = pieces[i];
        if (blocked(r + dr[d], c + dc[d])) get<2>(pieces[i]) = d ^= 1;
        int row = r + dr[d], col = c + dc[d];
        if (blocked(row, col)) return false;
        deque<int> load;
        do {
            if (colour[row][col] == 1) load.push_back(piles[{r, c}].top());
            else load.push_front(piles[{r, c}].top());
            piles[{r, c}].pop();
        } while (load.front() != i && load.back() != i);
        for (int rider : load) {
            piles[{row, col}].push(rider);
            pieces[rider] = {row, col, get<2>(pieces[rider])};
        }
        return piles[{row, col}].size() >= 4;
    };
    for (int turn = 1; turn <= 1000; turn++)
        EACH(i, k) if (play(i)) return !printf("%d\n", turn);
    puts("-1");
}
