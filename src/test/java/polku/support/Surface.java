package polku.support;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Triangle;
import org.locationtech.jts.math.Vector3D;

/** Triangles as the tests see them, with geometry from JTS and none from the engine. */
public record Surface(List<Coordinate[]> triangles) {
  public static final GeometryFactory PLANE = new GeometryFactory();

  /** Of an OBJ text whose faces are convex. */
  public static Surface ofObj(String text) {
    List<Coordinate> vertices = new ArrayList<>();
    List<Coordinate[]> triangles = new ArrayList<>();
    for (String[] words : text.lines().map(line -> line.trim().split("\\s+", -1)).toList()) {
      if (words[0].equals("v")) {
        vertices.add(
            new Coordinate(
                Double.parseDouble(words[1]),
                Double.parseDouble(words[3]),
                Double.parseDouble(words[2])));
      }
      for (int last = 3; words[0].equals("f") && last < words.length; last++) {
        triangles.add(
            Stream.of(words[1], words[last - 1], words[last])
                .map(corner -> vertices.get(Integer.parseInt(corner.replaceFirst("/.*", "")) - 1))
                .toArray(Coordinate[]::new));
      }
    }
    return new Surface(triangles);
  }

  /** The mesh in a result. */
  public static Surface madeBy(JsonObject result) {
    List<Coordinate> vertices = points(result, "vertices");
    return new Surface(
        result.getAsJsonArray("faces").asList().stream()
            .map(
                face ->
                    face.getAsJsonArray().asList().stream()
                        .map(corner -> vertices.get(corner.getAsInt()))
                        .toArray(Coordinate[]::new))
            .toList());
  }

  /** JTS has the height last. */
  public static List<Coordinate> points(JsonObject result, String field) {
    return result.getAsJsonArray(field).asList().stream()
        .map(JsonElement::getAsJsonArray)
        .map(
            point ->
                new Coordinate(
                    point.get(0).getAsDouble(),
                    point.get(2).getAsDouble(),
                    point.get(1).getAsDouble()))
        .toList();
  }

  public static String written(Coordinate point) {
    return "[" + point.x + ", " + point.z + ", " + point.y + "]";
  }

  public static Geometry line(List<Coordinate> points) {
    return points.size() == 1
        ? PLANE.createPoint(points.get(0))
        : PLANE.createLineString(points.toArray(Coordinate[]::new));
  }

  public static Geometry inPlan(Coordinate[] triangle) {
    return PLANE.createPolygon(
        new Coordinate[] {triangle[0], triangle[1], triangle[2], triangle[0]});
  }

  public Geometry inPlan() {
    return PLANE.buildGeometry(triangles.stream().map(Surface::inPlan).toList()).union();
  }

  public static Vector3D normal(Coordinate[] corners) {
    Vector3D u = new Vector3D(corners[0], corners[1]);
    Vector3D v = new Vector3D(corners[0], corners[2]);
    return new Vector3D(
        u.getY() * v.getZ() - u.getZ() * v.getY(),
        u.getZ() * v.getX() - u.getX() * v.getZ(),
        u.getX() * v.getY() - u.getY() * v.getX());
  }

  public static double slopeOf(Coordinate[] triangle) {
    return Math.toDegrees(Math.acos(Math.min(1, Math.abs(normal(triangle).normalize().getZ()))));
  }

  /** A point of a triangle is one that cuts it into three whose areas add up to its own. */
  public boolean holds(Coordinate point) {
    return triangles.stream()
        .anyMatch(
            corners ->
                IntStream.range(0, 3)
                        .mapToDouble(
                            side ->
                                normal(
                                        new Coordinate[] {
                                          corners[side], corners[(side + 1) % 3], point
                                        })
                                    .length())
                        .sum()
                    < normal(corners).length() + 1e-6);
  }

  /** The heights of the surface over and under a point. */
  public List<Double> heightsAt(Coordinate point) {
    List<Double> heights = new ArrayList<>();
    for (Coordinate[] corners : triangles) {
      if (Math.abs(normal(corners).getZ()) > 1e-9
          && Triangle.intersects(corners[0], corners[1], corners[2], point)) {
        heights.add(Triangle.interpolateZ(point, corners[0], corners[1], corners[2]));
      }
    }
    return heights;
  }

  public Coordinate anyPoint(Random random) {
    Coordinate[] corners = triangles.get(random.nextInt(triangles.size()));
    return between(
        corners[0], between(corners[1], corners[2], random.nextDouble()), random.nextDouble());
  }

  public static Coordinate between(Coordinate a, Coordinate b, double part) {
    return new Coordinate(
        a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part, a.z + (b.z - a.z) * part);
  }

  /** Points along a line, its corners among them. */
  public static List<Coordinate> samples(List<Coordinate> line, int aSegment) {
    List<Coordinate> samples = new ArrayList<>(List.of(line.get(0)));
    for (int i = 1; i < line.size(); i++) {
      for (int part = 1; part <= aSegment; part++) {
        samples.add(between(line.get(i - 1), line.get(i), (double) part / aSegment));
      }
    }
    return samples;
  }
}
