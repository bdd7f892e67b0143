#include "model.h"

static bool has_finished(const Yut *game) { return yut_station(game, 1, 1).kind == 'e'; }

/* `turns` are over, as the solution counts them. Returns how many are over after this throw. */
static int play_throw(Yut *game, int steps, int fallen, bool in_mid_turn, int turns) {
	Watch *watch = game->watch;
	const bool on_fork = yut_is_fork(game, yut_station(game, 1, 1));
	Slips slips = meet_if(watch->moves >= TURNS, watch, PAST_TEN_LINES, turns == TURNS - 1) |
		meet_if(steps >= YUT, watch, EXTRA_THROW, steps + 2 * in_mid_turn) |
		meet_if(on_fork && in_mid_turn, watch, FORK_IN_MID_TURN, yut_station(game, 1, 1).number) |
		meet(watch, STICKS, fallen) | slips_everywhere(watch);
	if (slips & FORKS_BY_TURN && in_mid_turn)
		slips |= IGNORES_FORK;
	if (has_finished(game)) {
		if (meet(watch, AFTER_FINISH, steps >= YUT) & NO_WIN)
			game->tokens[1][1].length = 0;
	} else if (watch->moves < TURNS || !(slips & TEN_LINES)) {
		game->extra_slips = slips;
		yut_move(game, (Choice){steps, 1, false});
	}
	return turns + (steps < YUT || slips & EARNS_LESS);
}

Outcome play_solo(const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	static Yut game;
	yut_start(&game, 4, 1, 1, watch);
	Scan scan = {text, count_lines(text) <= MOST_LINES};
	int steps = DO;
	for (int turns = 0, counted = 0; turns < TURNS && scan.good; watch->moves++) {
		const bool in_mid_turn = steps >= YUT;
		int fallen = 0;
		steps = yut_scan_sticks(&scan, '0', '1', &fallen);
		if (counted < TURNS)
			counted = play_throw(&game, steps, fallen, in_mid_turn, counted);
		turns += steps < YUT;
	}
	text_set(answer, has_finished(&game) ? "WIN\n" : "LOSE\n");
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}
