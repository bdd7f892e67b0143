static void answer_and_clear(Ring *ring) {
	printf("A=%d B=%d C=%d D=%d\n", ring->owned[0], ring->owned[1], ring->owned[2], ring->owned[3]);
	memset(ring, 0, sizeof *ring);
}

/* False unless the line is a round, as in 2,4,2,2. */
static bool play_round(Ring *ring, String line) {
	if (strlen(line) != 2 * SEATS - 1)
		return false;
	for (int player = 0; player < SEATS; player++) {
		int die = line[2 * player] - '0';
		if (die < 1 || die > DIE_FACES || (player > 0 && line[2 * player - 1] != ','))
			return false;
		if (!is_ring_full(ring))
			move_on_ring(ring, player, die);
	}
	return true;
}

/* A case starts at the header or at a round. It ends at the next header, or at "restart". */
int main(void) {
	static Ring ring;
	bool is_open = false, has_case = false;
	char line[LINE_SIZE];
	while (read_line(line)) {
		bool is_header = strcmp(line, "ownership") == 0, is_restart = strcmp(line, "restart") == 0;
		if (!is_header && !is_restart && !play_round(&ring, line))
			return refuse();
		if (is_open && (is_header || is_restart))
			answer_and_clear(&ring);
		is_open = !is_restart;
		has_case = has_case || is_open;
	}
	if (is_open)
		answer_and_clear(&ring);
	return has_case ? 0 : refuse();
}
