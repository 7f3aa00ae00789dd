import org.example.Geo;

class Check {
  public static void main(String[] args) {
    assert Geo.GEO_UNIT.equals("m") : "define";
    assert Geo.geo_area(3, 4) == 12 : "link";
  }
}
