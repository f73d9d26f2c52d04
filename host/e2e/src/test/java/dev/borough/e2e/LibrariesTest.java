package dev.borough.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import orchard.Orchard;
import org.apache.commons.math3.util.FastMath;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/** Real libraries, bundled whole, give what they give on a plain JVM. */
class LibrariesTest extends WithMods {
    private void assertSame(Class<?> library, String imports, String statements) {
        assertSameAsOnAPlainJvm(ModJar.of("m")
                .bundling(library)
                .probing("org.use.Use.run(out);", "")
                .source(
                        "org.use.Use",
                        imports + "public class Use { public static void run(List<Object> out) throws Exception { "
                                + statements + " } }"));
    }

    @Test
    void joml() {
        assertSame(Vector3f.class, "import org.joml.*;", """
            Vector3f v = new Vector3f(1, 2, 3);
            out.add(v.dot(4, 5, 6) + " " + v.cross(0, 1, 0).normalize() + v.hashCode());
            Matrix4f m = new Matrix4f().perspective(1, 1.5f, 0.1f, 99).lookAt(v, new Vector3f(), new Vector3f(0, 1, 0)).invert();
            out.add(m.transformProject(new Vector3f(1)) + m.toString() + m.get(java.nio.ByteBuffer.allocateDirect(64).order(java.nio.ByteOrder.nativeOrder()).asFloatBuffer()).get(5));
            out.add(new Quaternionf().rotateY(1).slerp(new Quaternionf(), 0.3f) + " " + SimplexNoise.noise(0.3f, 0.7f));
            out.add(Intersectionf.testRayAab(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3) + " " + new org.joml.Random(4).nextFloat());""");
    }

    @Test
    void fastutil() {
        assertSame(
                IntList.class,
                "import it.unimi.dsi.fastutil.ints.*; import it.unimi.dsi.fastutil.longs.*; import it.unimi.dsi.fastutil.objects.*;",
                """
            Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
            for (int i = 0; i < 999; i++) counts.addTo(i * i % 37, 1);
            int[] keys = counts.keySet().toIntArray();
            IntArrays.radixSort(keys);
            out.add(counts + " " + counts.hashCode() + IntArrayList.wrap(keys).intParallelStream().sum());
            out.add(new ObjectOpenHashSet<>(List.of("a", "b", List.of(1), 2.5)) + " " + new Long2ObjectAVLTreeMap<>(Map.of(2L, "b", 1L, "a")));
            out.add(new IntHeapPriorityQueue(keys).dequeueInt() + " " + IntSet.of(1, 2, 3).contains(2));""");
    }

    @Test
    void commonsMath() {
        String imports = Stream.of(
                        "analysis.interpolation",
                        "analysis.solvers",
                        "distribution",
                        "fraction",
                        "linear",
                        "random",
                        "stat.descriptive",
                        "transform",
                        "util")
                .map(name -> "import org.apache.commons.math3." + name + ".*;")
                .collect(joining());
        assertSame(FastMath.class, imports, """
            RealMatrix m = MatrixUtils.createRealMatrix(new double[][] {{4, 1}, {1, 3}});
            out.add(new LUDecomposition(m).getSolver().getInverse() + Arrays.toString(new EigenDecomposition(m).getRealEigenvalues()));
            out.add(new NormalDistribution(1, 2).cumulativeProbability(2) + " " + new GammaDistribution(new Well19937c(3), 2, 2).sample());
            out.add(new DescriptiveStatistics(new double[] {1, 5, 2, 8}) + " " + new BigFraction(6, 8) + FastMath.exp(1.3));
            out.add(new SplineInterpolator().interpolate(new double[] {0, 1, 2}, new double[] {0, 1, 4}).value(1.5));
            out.add(new BrentSolver().solve(99, x -> x * x - 2, 0, 2) + Arrays.toString(new SobolSequenceGenerator(3).skipTo(9)));
            out.add(new FastFourierTransformer(DftNormalization.STANDARD).transform(new double[] {1, 2, 3, 4}, TransformType.FORWARD)[1]);
            try { m.getEntry(5, 5); } catch (RuntimeException e) { out.add(e.getMessage()); }""");
    }

    @Test
    void jts() {
        assertSame(
                Geometry.class,
                "import org.locationtech.jts.geom.*; import org.locationtech.jts.io.*; import org.locationtech.jts.triangulate.*;",
                """
            Geometry lot = new WKTReader().read("POLYGON ((0 0, 10 0, 10 10, 0 10, 0 0))");
            Geometry road = new WKTReader().read("LINESTRING (-5 2, 15 7)").buffer(1, 1, 2);
            out.add(lot.difference(road).norm() + " " + lot.union(road).getArea() + lot.relate(road) + lot.distance(road));
            DelaunayTriangulationBuilder mesh = new DelaunayTriangulationBuilder();
            mesh.setSites(lot.intersection(road));
            out.add(mesh.getTriangles(lot.getFactory()).norm() + WKBWriter.toHex(new WKBWriter().write(lot.getCentroid())));
            var index = new org.locationtech.jts.index.strtree.STRtree();
            index.insert(lot.getEnvelopeInternal(), "lot");
            out.add(index.query(road.getEnvelopeInternal()) + " " + org.locationtech.jts.geom.prep.PreparedGeometryFactory.prepare(lot).intersects(road));""");
    }

    @Test
    void kotlin() throws IOException {
        ModJar mod = ModJar.of("m").manifest("'main': 'orchard.Orchard'").bundling(kotlin.Unit.class);
        try (Stream<Path> files = Files.list(Project.ROOT.resolve("host/e2e/target/test-classes/orchard"))) {
            for (Path file : files.toList()) mod.entry("orchard/" + file.getFileName(), Files.readAllBytes(file));
        }
        City city = sound("{}", mod);
        assertThat(log)
                .isEqualTo(Orchard.probe().stream().map(value -> "[m] " + value).toList());
        city.tick(2);
        assertThat(log).endsWith("[m] grams 1", "[m] grams 2");
    }
}
