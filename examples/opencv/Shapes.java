import static org.infobind.opencv.Cv.*;

import java.util.Random;
import org.infobind.PointerScope;
import org.infobind.indexer.UByteIndexer;
import org.infobind.opencv.*;

/** Finds the outlines in a drawing, and finds how far a picture has moved from its features. */
public class Shapes {
  public static void main(String[] args) {
    try (PointerScope scope = new PointerScope()) {
      outline();
      follow();
    }
  }

  static void outline() {
    Mat drawing = new Mat(Mat.zeros(200, 300, CV_8UC3));
    rectangle(drawing, new Rect(20, 30, 101, 51), new Scalar(0, 255, 0), FILLED);
    circle(drawing, new Point(220, 120), 40, new Scalar(255, 255, 255), FILLED);

    Mat grey = new Mat();
    cvtColor(drawing, grey, COLOR_BGR2GRAY);
    MatVector contours = new MatVector();
    findContours(grey, contours, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
    for (Mat contour : contours) {
      System.out.println("Contour " + boundingRect(contour) + " of area " + contourArea(contour));
    }
  }

  static void follow() {
    Mat scene = new Mat(400, 400, CV_8UC1);
    Random random = new Random(1);
    try (UByteIndexer pixels = scene.createIndexer()) {
      for (int y = 0; y < 400; y++) {
        for (int x = 0; x < 400; x++) pixels.put(y, x, random.nextInt(256));
      }
    }
    GaussianBlur(scene, scene, new Size(5, 5), 0);
    Mat before = new Mat(scene, new Rect(40, 40, 300, 300));
    Mat after = new Mat(scene, new Rect(28, 33, 300, 300));

    ORB orb = ORB.create(200, 1.2f, 1);
    KeyPointVector from = new KeyPointVector();
    KeyPointVector to = new KeyPointVector();
    Mat fromFeatures = new Mat();
    Mat toFeatures = new Mat();
    orb.detectAndCompute(before, noArray(), from, fromFeatures);
    orb.detectAndCompute(after, noArray(), to, toFeatures);
    DMatchVector matches = new DMatchVector();
    BFMatcher.create(NORM_HAMMING, true).match(fromFeatures, toFeatures, matches);

    DMatch best = matches.get(0);
    for (DMatch match : matches) best = match.distance() < best.distance() ? match : best;
    Point2f start = from.get(best.queryIdx()).pt();
    Point2f end = to.get(best.trainIdx()).pt();
    System.out.println("The best of " + matches.size() + " matches moved by "
        + new Point2f(end.x() - start.x(), end.y() - start.y()));
  }
}
