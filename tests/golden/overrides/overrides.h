struct Listener {
  virtual ~Listener() = default;
  virtual int heard(int volume) { return volume; }
};

inline int shout(Listener& listener) { return listener.heard(11); }
