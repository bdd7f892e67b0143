/* Shows that a yut position is safe to copy. Each game is played twice with the same throws. The
 * second time, before every move, other moves are tried on it and it is put back from a copy.
 * Prints how many back-dos left the centre, which needs the route; exits 1 if the games differ. */
#define ONLINE_JUDGE /* which leaves out what takes longest to build */
#define main run_solver
int run_solver(int argc, char **argv);
#include "../../solver.c"
#undef main

enum { GAMES_ON_A_BOARD = 300, DETOUR = 6 };

static Move play_any_move(Position *position, Random *random) {
	const bool backwards = random_bits(random, 2) == 0;
	const Throw result = backwards ? BACKDO : random_throw(&position->setup.rules, random);
	Move moves[MAX_MOVES];
	throw_and_hold(position, result);
	const int count = list_moves(position, moves);
	const Move move = moves[random_bits(random, 16) % larger(count, 1)];
	release_result(position, result);
	apply_move(position, &move);
	return move;
}

/* -1 if the two games part. */
static int count_retraced(const Board *board, uint64_t seed) {
	Position straight;
	Position probed;
	Random sticks = {seed};
	Random same_sticks = {seed};
	Random other_sticks = {~seed};
	const Setup setup = {board, 3, 3, {seed % 2 == 0, true, seed % 3 == 0, seed % 5 == 0, FAIR}};
	start_position(&straight, &setup);
	start_position(&probed, &setup);
	int retraced = 0;
	while (straight.winner == NOBODY) {
		const Position copy = probed;
		for (int i = 0; i < DETOUR && probed.winner == NOBODY; i++)
			play_any_move(&probed, &other_sticks);
		probed = copy;

		const Move wanted = play_any_move(&straight, &sticks);
		const Move made = play_any_move(&probed, &same_sticks);
		if (made.to != wanted.to || made.met != wanted.met || probed.player != straight.player)
			return -1;
		retraced += made.result == BACKDO && made.from == CENTRE;
	}
	return retraced;
}

int main(void) {
	int total = 0;
	for (int sides = SQUARE; sides <= MAX_SIDES; sides++) {
		Board board;
		make_board(&board, sides);
		for (uint64_t seed = 1; seed <= GAMES_ON_A_BOARD; seed++) {
			const int retraced = count_retraced(&board, seed);
			if (retraced < 0)
				return 1;
			total += retraced;
		}
	}
	printf("%d\n", total);
	return 0;
}
