int main(void) {
	int moves;
	if (scanf("%d", &moves) != 1)
		return 1;

	static Stacks stacks;
	Board board;
	make_board(&board, SQUARE);
	for (int move = 0; move < moves; move++) {
		char letter, sticks[STICKS + 1];
		if (scanf(" %c %4s", &letter, sticks) != 2)
			return 1;
		int team = letter >= 'a';
		int piece = letter - TEAM_LETTERS[team][0];
		Station from = stacks.at[team][piece];
		move_stack(&stacks, team, piece, board.landing[from][steps_thrown(sticks, 'F')]);
	}

	Picture picture;
	draw_picture(picture, &stacks);
	puts((const char *)picture);
	return 0;
}
