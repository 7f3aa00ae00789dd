package org.example.app;

import org.example.garden.Bed;
import org.example.garden.Garden;

public class Main {
  public static void main(String[] args) {
    try (Bed bed = new Bed().length(300).width(120)) {
      System.out.println(Garden.plants_in(bed) + " plants, " + Garden.PLANT_SPACING + " cm apart");
    }
  }
}
