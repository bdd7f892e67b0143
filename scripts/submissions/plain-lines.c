enum { LINE_SIZE = 256 };

/* Gives the next line that is not empty, less its end. No part of a longer one is plain. */
static bool read_line(char line[LINE_SIZE]) {
	int length = 0;
	if (scanf("%*[\r\n]") == EOF || scanf("%255[^\r\n]%n", line, &length) != 1)
		return false;
	if ((size_t)length != strlen(line)) /* it has a NUL */
		line[0] = '?';
	return true;
}

/* Returns the exit status. */
static int refuse(void) {
	fputs("this is no legal case in the plain form; pass it through `solver --plain`\n", stderr);
	return 1;
}
