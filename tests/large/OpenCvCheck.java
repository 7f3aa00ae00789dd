import static org.infobind.opencv.Cv.*;

import org.infobind.*;
import org.infobind.indexer.*;
import org.infobind.opencv.*;

/** What the example does not show of the OpenCV preset. */
public class OpenCvCheck {
  static void expect(Object wanted, Object got) {
    if (!wanted.equals(got)) throw new AssertionError("wanted " + wanted + ", got " + got);
  }

  static <E extends Throwable> E thrownBy(Class<E> type, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      return type.cast(e);
    }
    throw new AssertionError("no " + type);
  }

  public static void main(String[] args) {
    Mat whole = new Mat(4, 6, CV_32FC2, new Scalar(1, 2));
    FloatIndexer region = new Mat(whole, new Rect(1, 1, 2, 2)).createIndexer();
    region.put(1, 1, 1, 9f);
    expect(9f, whole.<FloatIndexer>createIndexer().get(2, 2, 1));
    thrownBy(IndexOutOfBoundsException.class, () -> region.get(0, 2, 0));
    whole.close();
    expect(1f, region.get(1, 1, 0));

    Mat image = new Mat(8, 8, CV_8UC3, new Scalar(10, 20, 30));
    BytePointer png = new BytePointer();
    imencode(".png", image, png);
    Mat decoded = imdecode(new Mat(1, (int) png.size(), CV_8UC1, png), IMREAD_COLOR);
    expect(new Scalar(10, 20, 30), mean(decoded));
    expect(4, blobFromImage(decoded).dims());

    CppException error =
        thrownBy(CppException.class, () -> cvtColor(new Mat(), image, COLOR_BGR2GRAY));
    expect(StsAssert, error.thrown(CvException.class).code());
  }
}
