/* The turn in which four pieces first stack up, or -1. */
static int play(Grid *grid) {
	for (int turn = 1; turn <= LAST_TURN; turn++)
		for (int number = 1; number <= grid->k; number++)
			if (!is_riding(grid, number) && move_piece(grid, number))
				return turn;
	return -1;
}
