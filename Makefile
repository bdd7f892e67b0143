CFLAGS ?= -O3
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60

# `sanitize` and `coverage` move these two, to keep their builds apart from the usual one.
BUILD = .build
SOLVER = solver

WARNINGS = -pedantic -Wall -Wextra
STRICT = $(WARNINGS) -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wvla -Werror
SANITIZERS = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
RELEASE = solver-$(shell sed -n 's/^.define RELEASE "\(.*\)"/\1/p' solver.c)

HEADERS = $(wildcard scripts/src/*.h scripts/src/games/*.h tests/*/*.h)
TOOLBOX = $(wildcard scripts/src/*.c scripts/src/games/*.c)
MODEL = $(addprefix scripts/src/,text.c games/game.c)
SOURCES = solver.c $(TOOLBOX) $(wildcard scripts/package/*.c tests/*/*.c)
JUDGED = 17837 17780 17825 24467 15778 2490
SUBMISSIONS = $(JUDGED:%=$(BUILD)/submission-%.c)
SHELL_FILES = .ci/run tests/run tests/portability \
	$(addprefix scripts/,bench export generate judge stress submission) \
	$(wildcard scripts/lib/*.sh tests/*.bash tests/*.bats)
SOLUTIONS = $(patsubst tests/solutions/%.c,$(BUILD)/solution-%,$(wildcard tests/solutions/*.c))
TEST_TOOLS = $(SOLUTIONS) $(addprefix $(BUILD)/,reference solver-judge solver-sip solver-counted \
	copies edges disguise damage converse)

# What scripts/export defines for the programs of a package.
PACKAGE = -DGAME=GRID_GAME -DHEADER='"grid"' -DMISTAKE=1

.PHONY: all tools test-tools test check sanitize coverage portability lint fuzz bench \
	install uninstall dist clean

all: $(SOLVER)
tools: $(SOLVER) $(BUILD)/toolbox
test-tools: tools $(TEST_TOOLS)

$(SOLVER): solver.c
$(BUILD)/toolbox: $(TOOLBOX)
$(BUILD)/reference: $(wildcard tests/reference/*.c) scripts/src/games/yut.c $(MODEL)
$(BUILD)/solver-judge: tests/tools/judge.c $(SOLVER)
$(BUILD)/solver-sip: tests/tools/sip.c $(SOLVER)
$(BUILD)/solver-counted: tests/tools/counted.c $(SOLVER)
$(BUILD)/copies: tests/tools/copies.c $(SOLVER)
$(BUILD)/edges: tests/tools/edges.c scripts/src/games/board.c $(MODEL)
$(BUILD)/disguise: tests/tools/disguise.c
$(BUILD)/damage: tests/tools/damage.c
$(BUILD)/converse: tests/tools/converse.c
$(SOLUTIONS): override CFLAGS = # they are run very often, and are not under test
$(SOLUTIONS): $(BUILD)/solution-%: tests/solutions/%.c
$(BUILD)/toolbox $(TEST_TOOLS): $(HEADERS)

# Enough for the tests' own programs, and quicker to build.
QUICK = $(if $(filter $@,$(TEST_TOOLS)),-O1)

# Built under another name and then moved, since several scripts may start at once.
$(SOLVER) $(BUILD)/toolbox $(TEST_TOOLS):
	@mkdir -p $(BUILD)
	$(CC) -std=c99 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(QUICK) $(LDFLAGS) $(filter %.c,$^) \
		-o $(BUILD)/new.$$$$ && mv -f $(BUILD)/new.$$$$ $@

test:
	@$(MAKE) -s -j4 test-tools
	@SOLVER_BIN="$$PWD/$(SOLVER)" SOLVER_TOOLS="$$PWD/$(BUILD)" tests/run $(TESTS)

check: test

sanitize:
	@SANITIZED=1 $(MAKE) -s test BUILD=.build/sanitize SOLVER=.build/sanitize/solver \
		CFLAGS='$(SANITIZERS)'

coverage:
	rm -rf .build/coverage
	@$(MAKE) -s BUILD=.build/coverage SOLVER=.build/coverage/solver CFLAGS='-O0 --coverage'
	@$(MAKE) -s test BUILD=.build/coverage SOLVER=.build/coverage/solver
	gcov -t .build/coverage/*.gcda | grep '#####' || true
	gcov -n .build/coverage/*.gcda | grep -A1 "'solver.c'"

portability:
	tests/portability

$(BUILD)/submission-%.c: solver.c scripts/submission scripts/problems.txt $(wildcard scripts/submissions/*)
	@mkdir -p $(BUILD)
	scripts/submission $* >$@

lint: $(SUBMISSIONS)
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS) scripts/submissions/*.c \
		scripts/compat/*.h scripts/compat/bits/*.h
	$(CC) -std=c99 $(STRICT) -O2 -S -o /dev/null solver.c
	$(CC) -std=c99 $(STRICT) $(PACKAGE) -fsyntax-only $(SOURCES) $(SUBMISSIONS)
	printf '%s\n' $(SOURCES) $(SUBMISSIONS) | xargs -P 2 -I FILE clang-tidy --quiet FILE -- -std=c99 $(PACKAGE)
	shellcheck -x $(SHELL_FILES)
	mandoc -Tlint -Wwarning docs/solver.1

fuzz:
	@mkdir -p .build/corpus
	clang -std=c99 $(SANITIZERS) -fsanitize=fuzzer -o .build/fuzz tests/tools/fuzz.c
	.build/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=25 \
		-dict=tests/tools/fuzz.dict -artifact_prefix=.build/ .build/corpus inputs

bench:
	@scripts/bench

install: solver
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -m 755 solver "$(DESTDIR)$(PREFIX)/bin/solver"
	install -m 644 docs/solver.1 "$(DESTDIR)$(PREFIX)/share/man/man1/solver.1"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/solver" "$(DESTDIR)$(PREFIX)/share/man/man1/solver.1"

dist:
	rm -rf .build/$(RELEASE)
	mkdir -p .build/$(RELEASE)
	cp -Rp Makefile README.md solver.c docs expected inputs scripts tests \
		.ci .clang-format .clang-tidy .gitattributes .gitignore .build/$(RELEASE)
	tar -czf $(RELEASE).tar.gz -C .build $(RELEASE)
	rm -rf .build/$(RELEASE)

clean:
	rm -rf solver solver.exe solver-*.tar.gz .build
