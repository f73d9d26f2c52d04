package dev.borough.host.checker;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary code never meets the checker, and gives what it gives on a plain JVM. */
class HonestCodeTest extends WithMods {
    private static final String MEMBERS = """
        enum Kind { A, B { public String toString() { return "b"; } } }
        record Pair(int a, long b, String c, boolean d, double e, char f, float g) {}
        interface Greeter { default Supplier<String> greeting() { return "hello"::toUpperCase; } }
        static class Table extends HashMap<String, Integer> { public Integer get(Object key) { return super.get(key) + 1; } }
        static class Row extends AbstractList<Integer> { public Integer get(int i) { return i; } public int size() { return 3; }
            public int hashCode() { return super.hashCode() + 1; } }
        static class Oops extends Exception { Oops() { super("oops"); } }
        static class Dice extends Random { Dice() { super(4); } protected int next(int bits) { return super.next(bits) / 2; } }
        static String thrown(java.util.concurrent.Callable<?> code) { try { return "" + code.call(); } catch (Throwable e) { return e.getClass().getName(); } }""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try (AutoCloseable c = () -> out.add(1)) { synchronized (out) { for (int i = 0; i < 3; i++) out.add(i); } } finally { out.add(2); }",
                "try { synchronized (out) { throw new Oops(); } } catch (Throwable e) { out.add(e.getMessage() + Thread.class.getName()); }",
                "out.add(switch (Kind.B) { case A -> 1; case B -> 2; }); switch (\"x\" + out.size()) { case \"x1\": out.add(Kind.valueOf(\"B\")); }",
                "Pair p = new Pair(-1, 1L << 40, \"c\", true, 0.5, 'f', 2f); assert p != null; out.add(p); out.add(p.hashCode()); out.add(p.equals(p));",
                "out.add(new Greeter() {}.greeting().get()); out.add(((Supplier<String> & java.io.Serializable) \"x\"::toUpperCase).get());",
                "java.io.ByteArrayOutputStream b = new java.io.ByteArrayOutputStream() { public String toString() { return \"own\" + super.toString(); } }; out.add(b.toString());",
                "Throwable e = new Error() { public void printStackTrace() { out.add(\"own\"); } }; e.printStackTrace();",
                "Table t = new Table(); t.put(\"a\", 1); Supplier<Integer> size = t::size; out.add(t.get(\"a\") + size.get()); out.add(t.clone());",
                "out.add(new Row().hashCode()); out.add(List.of(1, \"a\").hashCode()); out.add(Map.of(1, 2).hashCode()); out.add(Objects.hash(1, null, 2.0));",
                "out.add(Arrays.deepHashCode(new Object[] {new int[] {1}, new String[] {\"a\"}, null, 3})); out.add(Optional.of(7).hashCode() + Set.of(1, 2).hashCode());",
                "out.add(thrown(() -> Set.of(1, 1))); out.add(thrown(() -> Map.of(1, 2, 1, 3))); out.add(thrown(() -> Set.of(1).add(2))); out.add(thrown(() -> Map.of(1, null)));",
                "out.add(thrown(() -> Stream.of(1, 1).collect(Collectors.toMap(i -> i, i -> i)))); out.add(Set.of().size() + Set.of(new String[] {\"a\", \"b\"}).size());",
                "out.add(IntStream.range(0, 99).parallel().boxed().collect(Collectors.groupingBy(i -> i % 3, Collectors.summingInt(i -> i))));",
                "out.add(Stream.iterate(1, i -> 2 * i).limit(9).toList()); out.add(new Random(1).ints(0, 9).limit(9).sum()); out.add(new Dice().nextLong());",
                "int[] a = {3, 1, 2}; Arrays.parallelSort(a); out.add(Arrays.toString(a.clone())); out.add(BitSet.valueOf(new long[] {5}));",
                "out.add(String.format(Locale.GERMANY, \"%,.2f%%n%n\", 1234.5)); out.add(new java.text.DecimalFormat(\"0\").format(12.4));",
                "out.add(java.util.regex.Pattern.compile(\"(a+)b\").matcher(\"aab\").replaceAll(m -> m.group(1))); out.add(new Scanner(\"12 x\").nextInt());",
                "out.add(new java.math.BigDecimal(\"1.10\").pow(3)); out.add(java.math.BigInteger.TEN.modPow(java.math.BigInteger.TEN, java.math.BigInteger.valueOf(7)));",
                "out.add(java.time.LocalDate.of(2000, 2, 28).plusDays(2).atStartOfDay(java.time.ZoneId.of(\"Europe/Oslo\")).toInstant());",
                "out.add(new java.util.concurrent.atomic.AtomicLong(2).updateAndGet(n -> n * n)); out.add(java.util.concurrent.TimeUnit.HOURS.toSeconds(1));",
                "var text = new java.io.StringWriter(); new java.io.PrintWriter(text).printf(\"%d\", 4).append('!'); out.add(text); out.add(new Formatter().format(\"%s\", 1));",
                "out.add(HexFormat.of().formatHex(java.security.MessageDigest.getInstance(\"SHA-256\").digest(\"a\".getBytes()))); out.add(Base64.getEncoder().encodeToString(new byte[2]));",
                "out.add(java.nio.ByteBuffer.allocateDirect(8).putInt(7).flip().getInt()); out.add(new EnumMap<>(Map.of(Kind.A, 1))); out.add(EnumSet.allOf(Kind.class));"
            })
    void itPassesAndMeansTheSame(String statements) {
        assertSameAsOnAPlainJvm(ModJar.of("m").probing(statements, MEMBERS));
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void soDoesWhatJavac25Emits() {
        assertSameAsOnAPlainJvm(ModJar.of("m").probing("""
            for (Shape shape : List.of(new Circle(2), new Circle(0), Flat.LINE, Flat.POINT)) {
              out.add(switch (shape) { case Circle(int r) when r > 1 -> r; case Circle(_) -> "dot"; case Flat.LINE -> "line"; case Flat.POINT -> "point"; });
            }
            out.add(switch (Flat.LINE) { case POINT -> 0; case Flat other when other.ordinal() == 0 -> 1; default -> 2; });
            out.add(new ArrayList<>(List.of(1, 2, 3)).reversed().getFirst() + Math.clamp(9, 0, 5));
            out.add(Stream.of(1, 2, 3).gather(Gatherers.windowSliding(2)).toList());
            out.add(HashMap.newHashMap(3).size() + new Early(-4).size());""", """
            sealed interface Shape {}
            record Circle(int r) implements Shape {}
            enum Flat implements Shape { LINE, POINT }
            static class Early extends HashSet<Integer> { Early(int n) { while (n < 0) n++; super(List.of(n)); } }"""));
    }
}
