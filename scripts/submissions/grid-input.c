enum { MAX_N = 12, MAX_K = 10, STRIDE = MAX_N + 2, LAST_TURN = 1000 };

static bool read_grid(Grid *grid) {
	if (scanf("%d %d", &grid->n, &grid->k) != 2)
		return false;

	memset(grid->colour, BLUE, STRIDE * STRIDE);
	for (int row = 1; row <= grid->n; row++) {
		for (int column = 1; column <= grid->n; column++) {
			int colour;
			if (scanf("%d", &colour) != 1)
				return false;
			grid->colour[cell_at(grid, row, column)] = (uint8_t)colour;
		}
	}

	for (int number = 1; number <= grid->k; number++) {
		int row, column, direction;
		if (scanf("%d %d %d", &row, &column, &direction) != 3)
			return false;
		drop_piece(grid, number, cell_at(grid, row, column));
		grid->piece[number].heading = (uint16_t)(direction - 1);
	}
	return true;
}
