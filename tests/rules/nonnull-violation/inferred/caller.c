struct user;
int user_id(const struct user *), passes_on(const struct user *), tolerates(const struct user *);
int on_request(const struct user *, int wanted);

int direct(void) { return user_id(0); } // expect: nonnull-violation
int deeper(struct user *user, int n) { return passes_on(n ? user : 0); } // expect: nonnull-violation
int requested(void) { return on_request(0, 1); } // expect: nonnull-violation
int not_requested(void) { return on_request(0, 0); }
int tolerated(void) { return tolerates(0); }
int or_guest(const struct user *), puts(const char *);
int replaced(void) { return or_guest(0); }
int complains(struct user *user) { if (!user) puts("no user"); return user_id(user); } // expect: nonnull-violation
int careful(struct user *user) { if (user && user_id(user) > 9) puts("large"); return user_id(user); }
