package dev.borough.host.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What would differ between runs or machines does not. */
class SubstitutesTest extends WithMods {
    private static final String MEMBERS = """
        enum Kind { E, D, C, B, A }
        record Key(Kind kind) {}
        static class Bag extends HashSet<Kind> {}
        interface Source extends Collection<Integer> { Stream<Integer> parallelStream(); }
        static class Items extends ArrayList<Integer> implements Source { public Stream<Integer> parallelStream() { return super.parallelStream(); } }
        static <C extends Collection<Kind>> C fill(C into) { into.addAll(ALL); return into; }
        static final List<Kind> ALL = List.of(Kind.C, Kind.E, Kind.A, Kind.D, Kind.B);""";

    private String valueOf(String expression) {
        return probed(ModJar.of("m").probing("out.add(" + expression + ");", MEMBERS))
                .get(0);
    }

    private String inALibrary(String statements) {
        return probed(ModJar.of("m")
                        .probing("out.add(org.lib.A.f());", "")
                        .entry("org/lib/table.txt", "row".getBytes(UTF_8))
                        .source(
                                "org.lib.A",
                                "public class A { public static Object f() throws Exception { " + statements + " } }"))
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new HashSet<>(ALL)",
                "fill(new Bag())",
                "ALL.stream().collect(Collectors.toCollection(HashSet::new))",
                "Set.of(Kind.C, Kind.E, Kind.A, Kind.D, Kind.B)",
                "Set.copyOf(ALL)",
                "Optional.of(ALL).map(Set::copyOf).get()",
                "Map.of(Kind.C, 1, Kind.E, 1, Kind.A, 1, Kind.D, 1, Kind.B, 1).keySet()",
                "ALL.stream().collect(Collectors.toSet())",
                "ALL.stream().collect(Collectors.toUnmodifiableSet())",
                "ALL.stream().collect(Collectors.groupingBy(k -> k)).keySet()",
                "ALL.stream().collect(Collectors.toUnmodifiableMap(k -> k, k -> 1, Integer::sum)).keySet()",
                "Map.copyOf(new HashMap<>(ALL.stream().collect(Collectors.toMap(k -> k, k -> 1)))).keySet()"
            })
    void setsAndMapsKeepTheOrderOfInsertion(String set) {
        assertThat(valueOf(set)).isEqualTo("[C, E, A, D, B]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Kind.A.hashCode() | 65",
                "((Object) Kind.A).hashCode() | 65",
                "Objects.hash(Kind.A) | 96",
                "new Key(Kind.A).hashCode() | 65",
                "List.of(new Key(Kind.A)).hashCode() | 96",
                "Stream.of(Kind.A).mapToInt(Object::hashCode).sum() | 65",
                "Phase.LOAD.hashCode() | 2342118",
                "new ArrayList<>(List.of(Kind.A)) {}.hashCode() | 96",
                "new Vector<>(List.of(Kind.A)).hashCode() | 96",
                "new AbstractMap.SimpleEntry<>(Kind.A, 0).hashCode() | 65"
            })
    void anEnumConstantHashesAsItsName(String expression, String hash) {
        assertThat(valueOf(expression)).isEqualTo(hash);
    }

    @Test
    void identityHashCodesAreDistinctLastingAndTheSameOnAnyNumberOfThreads() {
        ModJar mod = ModJar.of("m").setUp("""
            mod.systems().add("make", Phase.LOAD, s -> f -> f.commands().createMany(10_000, H.class));
            mod.systems().add("hash", Phase.FIXED_UPDATE, s -> { var q = s.query().write(H.class).build();
              return f -> { q.parallelForEach(h -> { Object o = new Object(); h.code = o.hashCode(); if (h.code != o.hashCode()) throw new Error(); });
                Set<Integer> all = new HashSet<>(); q.forEach(h -> all.add(h.code)); mod.log("" + (all.size() > 9_990)); }; });""", "@Component(\"h\") public static class H { public int code; }");
        assertThat(Stream.of(1, 3)
                        .map(threads -> {
                            City city = keep(builder(mod).threads(threads).create());
                            city.tick(2);
                            return city.hash();
                        })
                        .distinct())
                .hasSize(1);
        assertThat(log).hasSize(4).containsOnly("[m] true");
    }

    @Test
    void mathIsStrict() {
        long strict = java.util.stream.IntStream.range(1, 9999)
                .mapToLong(i -> Double.doubleToLongBits(StrictMath.exp(StrictMath.sin(i))))
                .sum();
        assertThat(
                        valueOf(
                                "IntStream.range(1, 9999).mapToDouble(Math::sin).mapToLong(x -> Double.doubleToLongBits(Math.exp(x))).sum()"))
                .isEqualTo("" + strict);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALL.parallelStream()",
                "ALL.stream().parallel()",
                "IntStream.of(1).parallel()",
                "StreamSupport.stream(ALL.spliterator(), true)",
                "((Source) new Items()).parallelStream()",
                "new Items().parallelStream()",
                "Optional.of(ALL).map(List::parallelStream).get()"
            })
    void noStreamIsParallel(String stream) {
        assertThat(valueOf(stream + ".isParallel()")).isEqualTo("false");
    }

    @Test
    void theMachinesLocalePlaysNoPart() {
        ModJar mod = ModJar.of("m").probing("""
            out.addAll(List.of("title".toUpperCase(), String.format("%.1f", 1.5), "%,d".formatted(1000), new java.text.DecimalFormat().format(1.5),
                java.text.NumberFormat.getInstance().format(1.5), java.text.MessageFormat.format("{0}", 1.5), new Scanner("1.5").nextDouble(),
                java.time.format.DateTimeFormatter.ofPattern("MMMM").format(java.time.Month.MAY), "\\u00e9".getBytes().length, Locale.getDefault()));
            System.out.printf("%.1f%n", 2.5);""", "");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(probed(mod))
                    .containsExactly("2.5", "TITLE", "1.5", "1,000", "1.5", "1.5", "1.5", "1.5", "May", "2", "en_US");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void whatAModPrintsIsItsLogAndStaysText() {
        start(ModJar.of("m").setUp("""
            System.out.print("a"); System.err.println("\\u001b[2J"); List.of("b").forEach(System.out::println);
            Throwable e = new Error("c"); e.setStackTrace(new StackTraceElement[0]); e.printStackTrace(); System.out.print("last");""")).close();
        assertThat(log).containsExactly("[m] a\\u001b[2J", "[m] b", "[m] java.lang.Error: c", "[m] last");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "return System.getProperty(\"user.home\") + Integer.getInteger(\"sun.arch.data.model\", 7) + Runtime.getRuntime().availableProcessors(); | null71",
                "return Class.forName(\"java.lang.Math\").getSimpleName() + Class.forName(\"[Lorg.lib.A;\").isArray(); | Mathtrue",
                "return A.class.getDeclaredConstructor().newInstance() instanceof A; | true",
                "return new String(A.class.getResourceAsStream(\"table.txt\").readAllBytes()); | row",
                "return Mod.class.getClassLoader().getResourceAsStream(\"dev/borough/api/Mod.class\"); | null",
                "return ServiceLoader.load(java.nio.file.spi.FileSystemProvider.class).iterator().hasNext(); | false",
                "return Thread.currentThread().getStackTrace()[1].getMethodName(); | f",
                "Set<String> s = Collections.newSetFromMap(new IdentityHashMap<>()); for (String x : \"b a b\".split(\" \")) s.add(x); return s; | [b, a, b]",
                "var m = new java.util.concurrent.ConcurrentHashMap<Phase, Integer>(); for (Phase p : Phase.values()) m.merge(p, 1, Integer::sum); for (Phase p : m.keySet()) if (p.ordinal() > 2) m.remove(p); return m; | {LOAD=1, EARLY_UPDATE=1, INPUT=1}",
                "ThreadLocal<int[]> t = ThreadLocal.withInitial(() -> new int[1]); t.get()[0]++; return t.get()[0]; | 1",
                "Set<Integer> s = java.util.concurrent.ConcurrentHashMap.newKeySet(); s.addAll(List.of(3, 1, 2)); for (int i : s) if (i == 3) s.remove(i); return s; | [1, 2]",
                "return new java.util.concurrent.ForkJoinPool().submit(() -> Thread.currentThread().getName()).get(); | main",
                "Random r = new Random(); r.setSeed(1); return r.nextLong() == new Random(1).nextLong(); | true"
            })
    void aLibraryGetsWhatItCanLiveWith(String statements, String result) {
        assertThat(inALibrary(statements)).isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Class.forName(\"sun.misc.Unsafe\")",
                "Class.forName(\"dev.borough.host.link.Polls\")",
                "Class.forName(\"[Ldev.borough.host.link.Polls;\")",
                "A.class.getClassLoader().loadClass(\"java.lang.ProcessBuilder\")",
                "World.class.getMethod(\"destroy\", Entity.class)",
                "System.class.getField(\"out\")",
                "java.io.File.class.getConstructor(String.class)",
                "Thread.class.newInstance()"
            })
    void reflectionFindsNothingThatWasNotChecked(String lookUp) {
        assertThat(inALibrary("try { return " + lookUp
                        + "; } catch (ReflectiveOperationException e) { return \"nothing\"; }"))
                .isEqualTo("nothing");
    }

    @Test
    void aLibrarysSeedFromTheClockIsTheSameInEveryRun() {
        String draw = "Random r = new Random(0); r.setSeed(System.nanoTime()); return r.nextLong();";
        assertThat(inALibrary(draw)).isEqualTo(inALibrary(draw)).isNotEqualTo("" + new Random(0).nextLong());
    }

    @Test
    void aClosedCityLeavesNoClassOfALibraryInAThread() throws InterruptedException {
        List<WeakReference<?>> loaders = new ArrayList<>();
        ModJar mod = ModJar.of("m")
                .setUp("mod.log(\"\" + new org.lib.A().hashCode());")
                .source(
                        "org.lib.A",
                        "public class A { static final ThreadLocal<A> HELD = new ThreadLocal<>(); { HELD.set(this); } }");
        builder(mod)
                .log(line -> loaders.add(new WeakReference<>(StackWalker.getInstance(
                                StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .walk(frames -> frames.filter(
                                        frame -> frame.getClassName().startsWith("mods."))
                                .findFirst()
                                .orElseThrow()
                                .getDeclaringClass()))))
                .create()
                .close();
        for (int i = 0; i < 20 && !loaders.get(0).refersTo(null); i++) {
            System.gc();
            Thread.sleep(20);
        }
        assertThat(loaders.get(0).get()).isNull();
    }
}
