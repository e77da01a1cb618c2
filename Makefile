PREFIX ?= /usr/local
SWIFT_FLAGS ?=
# A test target, suite or test, as in `make test ONLY=RoutingTests`.
ONLY ?=
BINARY := .build/release/madshops
BUILD_PACKAGES := libsqlite3-dev libcurl4-openssl-dev libxml2-dev zlib1g-dev libjpeg-dev libpng-dev libmagic-dev
SHELL_SCRIPTS = $(shell grep -rlE '^\#!.*sh$$' .ci scripts)
TEST_PACKAGES := tmux strace openssl man-db zsh fish libqrencode4 libsixel1 python3 zbar-tools dpkg-dev

.PHONY: build demo test golden lint format install uninstall deb bench fuzz packages clean

build: packages
	swift build -c release --product madshops --disable-local-rpath $(SWIFT_FLAGS)

demo: build
	@scripts/demo $(BINARY)

test: packages
	@scripts/ensure-packages $(TEST_PACKAGES)
	swift test $(if $(ONLY),--filter '$(ONLY)') $(SWIFT_FLAGS)

golden: packages
	MADSHOPS_RECORD=1 swift test --filter 'GoldenTests|DerivationTests' $(SWIFT_FLAGS)

lint:
	@scripts/ensure-packages shellcheck flake8
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	shellcheck $(SHELL_SCRIPTS)
	flake8 scripts/bench

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

install: build
	scripts/install $(BINARY) "$(DESTDIR)$(PREFIX)"

uninstall:
	scripts/install --remove "$(DESTDIR)$(PREFIX)"

deb: build
	@scripts/ensure-packages dpkg-dev
	scripts/make-deb $(BINARY) .build

bench: build
	@scripts/ensure-packages hyperfine sqlite3 libjpeg-turbo-progs python3 time
	python3 -B scripts/bench $(BINARY) $(PARTS)

fuzz: packages
	scripts/fuzz $(TARGETS)

packages:
	@scripts/ensure-packages $(BUILD_PACKAGES)

clean:
	rm -rf .build
