int main(void) {
	Board board;
	make_board(&board, SQUARE);

	Station at = START;
	char sticks[STICKS + 1];
	int turns = 0;
	while (turns < SOLO_TURNS && scanf("%4s", sticks) == 1) {
		int steps = steps_thrown(sticks, '0');
		at = board.landing[at][steps];
		if (ends_solo_turn(steps))
			turns++;
	}
	puts(at == END ? "WIN" : "LOSE");
	return 0;
}
