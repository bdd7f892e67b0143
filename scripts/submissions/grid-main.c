int main(void) {
	uint8_t colour[STRIDE * STRIDE];
	uint16_t top[STRIDE * STRIDE] = {0};
	Piece piece[MAX_K + 1];
	Grid grid = {0, 0, STRIDE, colour, top, piece};
	if (!read_grid(&grid))
		return 1;
	printf("%d\n", play(&grid));
	return 0;
}
