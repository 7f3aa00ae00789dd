struct Ink {
  int shade = 7;
};

class Pen {
 public:
  void setInk(const Ink* ink) { ink_ = ink; }
  int shade() const { return ink_->shade; }

 private:
  const Ink* ink_ = nullptr;
};
