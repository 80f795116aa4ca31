# The libraries, `make install`, `make uninstall`, `make dist` and `make deb`.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
MANDIR ?= $(PREFIX)/share/man
OBJCOPY ?= $$($(CC) -print-prog-name=objcopy)

# The man page is written from this command's --help. A cross build must name one that runs here.
NATIVE_MAXTILE ?= $(BUILD)/maxtile

SONAME := libmaxtile.so.$(firstword $(subst ., ,$(VERSION)))
SHARED_LIBRARY := libmaxtile.so.$(VERSION)
DIST_NAME := maxtile-$(VERSION)

.PHONY: installable install uninstall dist deb hardened

installable: $(addprefix $(BUILD)/,maxtile maxtile.1 libmaxtile.a $(SHARED_LIBRARY))

# objcopy can hide names only in machine code. With a packager's -flto, gcc must be told to emit it.
END_LTO = $$($(CC) --version | grep -q clang || echo -flinker-output=nolto-rel)

# Both libraries come from one object in which only maxtile_* is global, so that no inner name can
# clash with one of the user's, even in a static link.
$(BUILD)/libmaxtile.o: $(LIBRARY_OBJECTS)
	$(call announce,LINK) $(CC) $(CFLAGS) $(if $(filter -flto%,$(CFLAGS)),$(END_LTO)) -r -nostdlib -o $@ $^
	$(OBJCOPY) --wildcard --keep-global-symbol='maxtile_*' $@

$(BUILD)/libmaxtile.a: $(BUILD)/libmaxtile.o
	$(call announce,AR) $(AR) rcs $@ $<

$(BUILD)/$(SHARED_LIBRARY): $(BUILD)/libmaxtile.o
	$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,--no-undefined -o $@ $<

$(BUILD)/maxtile.1: deploy/make-man deploy/maxtile.1.in $(NATIVE_MAXTILE)
	@mkdir -p $(@D)
	$(call announce,GEN) deploy/make-man $(NATIVE_MAXTILE) <deploy/maxtile.1.in >$@

# Without this, the loader would not find the library in /usr/local/lib.
REFRESH_LOADER = $(if $(DESTDIR),,[ "$$(id -u)" -ne 0 ] || PATH="$$PATH:/sbin" ldconfig || true)

# pkg-config wants a backslash before each space in a path.
pkg_config_path = $(subst $() ,\\ ,$(1))

install: installable
	install -D -m 755 $(BUILD)/maxtile "$(DESTDIR)$(BINDIR)/maxtile"
	install -D -m 644 $(BUILD)/maxtile.1 "$(DESTDIR)$(MANDIR)/man1/maxtile.1"
	install -D -m 644 src/maxtile.h "$(DESTDIR)$(INCLUDEDIR)/maxtile.h"
	install -D -m 644 $(BUILD)/libmaxtile.a "$(DESTDIR)$(LIBDIR)/libmaxtile.a"
	install -m 644 $(BUILD)/$(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libmaxtile.so"
	sed -e 's|@VERSION@|$(VERSION)|' \
		-e 's|@INCLUDEDIR@|$(call pkg_config_path,$(INCLUDEDIR))|' \
		-e 's|@LIBDIR@|$(call pkg_config_path,$(LIBDIR))|' deploy/maxtile.pc.in | \
		install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/maxtile.pc"
	$(REFRESH_LOADER)
	$(call announce,INSTALL,"$(DESTDIR)$(BINDIR)/maxtile")

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/maxtile" "$(DESTDIR)$(MANDIR)/man1/maxtile.1" \
		"$(DESTDIR)$(INCLUDEDIR)/maxtile.h" "$(DESTDIR)$(LIBDIR)/pkgconfig/maxtile.pc" \
		$(foreach name,libmaxtile.a libmaxtile.so $(SONAME) $(SHARED_LIBRARY),"$(DESTDIR)$(LIBDIR)/$(name)")
	$(REFRESH_LOADER)

# The tarball holds the last commit, without uncommitted changes.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=$(DIST_NAME)/ --output=$(BUILD)/$(DIST_NAME).tar.gz HEAD
	$(call announce,TAR,$(BUILD)/$(DIST_NAME).tar.gz)

# The hardening flags of the container image. The Debian package gets its own from dpkg-buildflags.
BRANCH_PROTECTION_x86_64 = -fcf-protection
BRANCH_PROTECTION_aarch64 = -mbranch-protection=standard
HARDENED = BUILD=$(BUILD)/hardened \
	CPPFLAGS='$(CPPFLAGS) -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2' \
	CFLAGS='$(CFLAGS) -fstack-protector-strong -fstack-clash-protection \
		$(BRANCH_PROTECTION_$(firstword $(subst -, ,$(shell $(CC) -dumpmachine))))' \
	LDFLAGS='$(LDFLAGS) -Wl,-z,relro,-z,now,-z,noexecstack'

hardened: | $(AFTER_DEPS)
	$(MAKE) $(HARDENED) all

deb: | $(AFTER_DEPS)
	deploy/make-deb $(VERSION) $(BUILD)
