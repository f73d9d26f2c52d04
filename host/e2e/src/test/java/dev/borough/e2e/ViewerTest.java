package dev.borough.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.borough.host.fixture.ModJar;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In real Chromium. All but one test share a game, and each has a part of its map. */
@Tag("slow")
class ViewerTest {
    private static final String MAP = ModJar.json("""
        {'name': '<i>Testham</i>', 'objects': [
          {'prefab': 'base:street_tree', 'position': [100, 0, 100]}, {'prefab': 'base:hatchback', 'position': [300, 0, 100]},
          {'prefab': 'base:foundry', 'position': [800, 0, 800]}, {'prefab': 'base:pine', 'position': [100, 0, 500]}]}""");

    private static final int WIDTH = 1040;
    private static final int HEIGHT = 480;

    @TempDir
    static Path folder;

    private static Playwright playwright;
    private static Browser browser;
    private static Playing game;
    private static String url;

    private final List<String> complaints = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void start() throws IOException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(entry -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(entry, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(
                chromium.isPresent() || Boolean.getBoolean("needsChromium"),
                "the viewer is not tested, since there is no chromium on the PATH");
        Files.createDirectory(folder.resolve("mods"));
        game = new Playing(
                folder,
                "play",
                "--examples",
                "--map",
                Files.writeString(folder.resolve("map.json"), MAP).toString());
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium.orElseThrow())
                        .setArgs(List.of("--enable-unsafe-swiftshader", "--disable-quic")));
        PlaywrightAssertions.setDefaultAssertionTimeout(60_000);
        url = game.await("Viewer: ");
    }

    @AfterAll
    static void stop() {
        if (playwright != null) playwright.close();
        if (game != null) game.close();
    }

    @BeforeEach
    void newTab() {
        page = browser.newPage(
                new Browser.NewPageOptions().setViewportSize(WIDTH, HEIGHT).setDeviceScaleFactor(0.5));
        page.setDefaultTimeout(60_000);
        page.onPageError(complaints::add);
        page.onDialog(dialog -> complaints.add("a dialog opened"));
        page.onRequest(request -> {
            if (!request.url().startsWith("http://127.0.0.1:")) complaints.add("it loaded " + request.url());
        });
    }

    @AfterEach
    void nothingWentAmiss() {
        page.close();
        assertThat(complaints).isEmpty();
    }

    /** From straight above. */
    private void lookAt(int x, int z) {
        page.navigate(url + "#" + x + "," + z + ",200,0,89");
        assertThat(page.locator("#view[data-figures][data-triangles]")).isVisible();
    }

    private void click() {
        page.mouse().click(WIDTH / 2.0, HEIGHT / 2.0);
    }

    private void tool(String name) {
        page.locator("#tools").getByText(name).click();
    }

    private int figures() {
        return Integer.parseInt(page.getAttribute("#view", "data-figures"));
    }

    private Locator mods() {
        if (page.isHidden("#mods")) page.click("#open-mods");
        return page.locator("#mods");
    }

    /** The share of the picture whose red is well above its green. */
    private double redness() {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(page.screenshot()));
            return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                    .map(color -> (color >> 16 & 255) > 1.4 * (color >> 8 & 255) ? 1 : 0)
                    .average()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void theDefaultTownIsDrawnWithItsRedRoofs() throws IOException {
        try (Playing town = new Playing(
                folder,
                "play",
                "--mods",
                Files.createDirectory(folder.resolve("none")).toString())) {
            page.navigate(town.await("Viewer: ") + "#1230,760,400,0,60");
            page.getByLabel("Pause").click();
            page.waitForFunction("() => document.getElementById('view').dataset.triangles > 100000");
            assertThat(page.locator("#town")).containsText("Riverside");
            page.waitForCondition(() -> redness() > 0.05);
            assertThat(redness()).isLessThan(0.4);
        }
    }

    @Test
    void aTreeTellsItsComponentsTheirModsAndWhyItWasPicked() {
        lookAt(100, 100);
        page.locator("#view").press("Enter");
        Locator panel = page.locator("#inspector");
        assertThat(panel)
                .containsText(
                        Pattern.compile(
                                "Drawn from base:street_tree, under base:european.*Larch weight \\d+ from alpine.*%.*growth.*Kept ?tree-keeper"));
        assertThat(panel.locator(".won")).containsText(panel.locator("h2").textContent());
    }

    @Test
    void aPlayerPlacesIsRefusedByNameAndBulldozes() {
        lookAt(500, 300);
        int before = figures();
        tool("Place");
        page.selectOption("[name=prefab]", "base:cottage");
        click();
        page.waitForCondition(() -> figures() == before + 1);
        click();
        assertThat(page.locator("#notice")).hasText("A building is in the way (base:clear_ground)");
        tool("Bulldoze");
        click();
        page.waitForCondition(() -> figures() == before);
    }

    @Test
    void aPlayerPossessesACarAndSteersItAndAReloadedPageStillHasIt() {
        lookAt(300, 100);
        tool("Possess");
        click();
        assertThat(page.locator("#driving")).isVisible();
        page.keyboard().down("w");
        page.waitForFunction("() => location.hash.split(',')[1] > 110");
        page.keyboard().down("d");
        page.waitForFunction("() => location.hash.split(',')[3] > 20");
        page.reload();
        assertThat(page.locator("#driving")).isVisible();
        page.click("#release");
        assertThat(page.locator("#tools")).isVisible();
    }

    @Test
    void thePollutionOverlayColoursTheGround() {
        lookAt(800, 800);
        double plain = redness();
        page.selectOption("#overlay", "pollution:pollution");
        page.getByLabel("Fastest").click();
        page.waitForCondition(() -> redness() > plain + 0.1);
        page.getByLabel("Play", new Page.GetByLabelOptions().setExact(true)).click();
        mods().getByLabel("Debug lines").check();
        assertThat(page.locator("#labels")).hasText("45 jobs");
    }

    @Test
    void aModsBrushHasGeneratedControlsAndPlants() {
        lookAt(700, 300);
        int before = figures();
        tool("Forest brush");
        page.getByLabel("Trees per hectare").fill("40");
        page.getByLabel("Kind").selectOption("CONIFER");
        click();
        page.waitForCondition(() -> figures() == before + 12);
    }

    @Test
    void aSettingTakesEffectInTheRunningCity() {
        lookAt(100, 500);
        mods().getByLabel("Street trees").uncheck();
        assertThat(page.locator("#notice")).containsText(Pattern.compile("reloaded|goes on"));
        page.reload();
        assertThat(mods().getByLabel("Street trees")).not().isChecked();
        assertThat(mods()).containsText(Pattern.compile("base:possession\\d"));
    }

    private static ModJar marker(String version, String action) {
        return ModJar.of("marker")
                .manifest("'name': '<img src=x onerror=alert(1)>', 'version': '" + version + "'")
                .setUp(
                        "mod.actions().add(Go.class, setup -> (go, act) -> {});",
                        "@Component(\"" + action + "\") public static class Go {}");
    }

    @Test
    void aNewJarTakesEffectABrokenOneLeavesItRunningAndNamesStayText() throws IOException {
        lookAt(500, 500);
        Path jar = marker("1.0", "first").writeTo(folder.resolve("mods"));
        assertThat(page.locator("#tools")).containsText("First");
        assertThat(mods()).containsText("<img src=x onerror=alert(1)> marker 1.0");
        assertThat(page.locator("#name")).hasText("<i>Testham</i>");
        assertThat(page.locator("img, i")).hasCount(0);

        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 300));
        assertThat(mods()).containsText(Pattern.compile("bad-archive.*marker 1.0 keeps running.*Fix: download"));
        assertThat(page.locator("#tools")).containsText("First");
        page.waitForFunction(
                "tick => document.body.dataset.tick > tick", Integer.parseInt(page.getAttribute("body", "data-tick")));

        marker("2.0", "second").writeTo(folder.resolve("mods"));
        assertThat(page.locator("#tools")).containsText("Second");
        assertThat(mods()).not().containsText("bad-archive");
    }
}
