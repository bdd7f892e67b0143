/* A right solution of 17837. Each stack is an array, with its height beside it. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int row, col, way; } Piece;

int cell[14][14][12], height[14][14];
int down[] = {0, 0, 0, -1, 1}, across[] = {0, 1, -1, 0, 0};

int turned(int way) {
    switch (way) {
    case 1: return 2;
    case 2: return 1;
    default: { int sum = 7; return sum - way; }
    }
}

int carry(Piece *pieces, int number, int row, int col, int red) {
    Piece *this = &pieces[number];
    int r = this->row, c = this->col, level = 0;
    while (cell[r][c][level] != number) level++;
    for (int i = level; i < height[r][c]; i++) {
        int rider = cell[r][c][red ? height[r][c] - 1 - i + level : i];
        cell[row][col][height[row][col]++] = rider;
        pieces[rider].row = row, pieces[rider].col = col;
    }
    height[r][c] = level;
}

int main(void) {
    int n, k, turn;
    scanf("%d %d", &n, &k);
    int colour[n + 2][n + 2];
    Piece *pieces = malloc((k + 1) * sizeof *pieces);
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= n + 1; c++)
            if (r && c && r <= n && c <= n) scanf("%d", &colour[r][c]);
            else colour[r][c] = 2;
    for (int i = 1; i <= k; i++) {
        Piece *p = pieces + i;
        scanf("%d %d %d", &p->row, &p->col, &p->way);
        cell[p->row][p->col][height[p->row][p->col]++] = i;
    }
    for (turn = 1; turn <= 1000; turn++)
        for (int i = 1; i <= k; i++) {
            Piece *p = pieces + i;
            if (colour[p->row + down[p->way]][p->col + across[p->way]] == 2) p->way = turned(p->way);
            int row = p->row + down[p->way], col = p->col + across[p->way];
            if (colour[row][col] == 2) continue;
            carry(pieces, i, row, col, colour[row][col] == 1);
            if (height[row][col] >= 4) goto over;
        }
    turn = -1;
over:
    printf("%d\n", turn);
    free(pieces);
    return 0;
}
