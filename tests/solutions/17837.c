/* 17837, with mistakes that are on no list. Given a second argument, it prints its moves.
 */
#include "contest.h"

enum { RED = 1, BLUE = 2, SIZE = 14, MOST = 10 };

static int colour[SIZE * SIZE], height[SIZE * SIZE], stack[SIZE * SIZE][MOST];
static int place[MOST], heading[MOST];

static void move(int piece) {
	static const int STEP[] = {1, -1, -SIZE, SIZE};
	const int from = place[piece];
	const bool bounced = colour[from + STEP[heading[piece]]] == BLUE;
	heading[piece] ^= bounced;
	const int to = from + STEP[heading[piece]];
	if (colour[to] == BLUE || (bounced && errs("unlisted-waits-after-bounce")))
		return;

	int level = 0;
	while (stack[from][level] != piece)
		level++;
	const int load = height[from] - level;
	const bool flips = colour[to] == RED && !(errs("unlisted-three-stay-upright") && load == 3);
	for (int i = 0; i < load; i++) {
		const int rider = stack[from][flips ? level + load - 1 - i : level + i];
		stack[to][height[to]++] = rider;
		place[rider] = to;
	}
	height[from] = level;
}

int main(int argc, char **argv) {
	choose_mistake(argc, argv);
	const int n = read_number();
	const int k = read_number();
	for (int cell = 0; cell < SIZE * SIZE; cell++) {
		const bool inside =
			cell / SIZE >= 1 && cell / SIZE <= n && cell % SIZE >= 1 && cell % SIZE <= n;
		colour[cell] = inside ? read_number() : BLUE;
	}
	for (int piece = 0; piece < k; piece++) {
		place[piece] = SIZE * read_number();
		place[piece] += read_number();
		heading[piece] = read_number() - 1;
		stack[place[piece]][height[place[piece]]++] = piece;
	}

	for (int go = 0; go < 1000 * k; go++) {
		const int piece = go % k;
		move(piece);
		if (argc > 2)
			fprintf(stderr, "turn=%d piece=%d to=%d,%d\n", go / k + 1, piece + 1,
				place[piece] / SIZE, place[piece] % SIZE);
		if (height[place[piece]] >= 4)
			return printf("%d\n", go / k + 1) < 0;
	}
	puts("-1");
	return 0;
}
