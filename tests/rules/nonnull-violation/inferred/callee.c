struct user { int id; };
int user_id(const struct user *user) { return user->id; }
int passes_on(const struct user *user) { return user_id(user) + 1; }
int tolerates(const struct user *user) { return user ? user->id : 0; }
int on_request(const struct user *user, int wanted) { return wanted ? user->id : 0; }
int is_valid(const struct user *user);
int or_guest(const struct user *user) { static struct user guest; if (!is_valid(user)) user = &guest; return user->id; }
