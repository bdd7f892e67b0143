int main(void) {
	int dice[DICE];
	for (int turn = 0; turn < DICE; turn++)
		if (scanf("%d", &dice[turn]) != 1)
			return 1;

	DiceBoard board;
	make_dice_board(&board);
	printf("%d\n", best_dice_game(&board, dice).total);
	return 0;
}
