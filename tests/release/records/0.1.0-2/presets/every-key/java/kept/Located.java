package kept;

import org.infobind.Pointer;

public class Located extends Pointer {
  public Located(Pointer p) {
    super(p);
  }
}
