int main(void) {
	char sticks[STICKS];
	while (scanf(" %c %c %c %c", &sticks[0], &sticks[1], &sticks[2], &sticks[3]) == STICKS)
		printf("%c\n", 'A' + steps_thrown(sticks, '0') - 1);
	return 0;
}
