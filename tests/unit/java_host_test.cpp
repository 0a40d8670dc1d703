// Real Java programs, in a warm host and in fresh processes.
#include <gtest/gtest.h>

#include "run/linux_platform.hpp"
#include "run/runner.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {
namespace {

constexpr Limits k_java_host_limits{20, 20, 256 * k_megabyte, 8 * k_megabyte};

Source java_source(const std::string& members, const std::string& others = "") {
  const std::string text =
      "import java.io.*;\nimport java.util.*;\nimport java.util.concurrent.*;\n"
      "import java.util.concurrent.atomic.*;\nimport java.util.logging.*;\n"
      "public class Main {\n" +
      members + "\n}\n" + others;
  return {"java", "Main.java", "Main.java", {{"Main.java", text}}};
}

/// Plays each input in one host. Each must go as in a fresh process, and the last one's outcome is returned.
Outcome expect_java_stays_warm(const Source& source, const Strings& inputs) {
  const auto program = LinuxPlatform(probe_sandbox()).build(source, {});
  Pace pace(program->facts().speeds);
  const auto runner = program->runner(Task::play, pace);
  Outcome warm;
  for (const std::string& input : inputs) {
    const Job job{input, k_java_host_limits};
    warm = runner->run_one(job);
    const Outcome fresh = program->run_fresh(Task::play, job);
    EXPECT_FALSE(warm.is_fresh) << input;
    EXPECT_EQ(warm.output, fresh.output);
    EXPECT_EQ(warm.reads, fresh.reads);
    EXPECT_EQ(warm.exit.status, fresh.exit.status);
    EXPECT_EQ(warm.fault.value_or(Fault{}).line, fresh.fault.value_or(Fault{}).line);
    EXPECT_EQ(warm.fault.value_or(Fault{}).message, fresh.fault.value_or(Fault{}).message);
  }
  return warm;
}

TEST(JavaHost, GivesEachGameTheMainClassesStaticsAnew) {
  const Source source = java_source(R"(
    static final Scanner KEYS = new Scanner(System.in);
    static final int[] GRID = new int[1];
    static int a; static long b; static float c; static double d; static boolean e; static String f;
    static final int SHARE;
    static { System.out.print("Parts: "); SHARE = 12 / KEYS.nextInt(); }
    public static void main(String[] arguments) {
      System.out.println(SHARE + " " + GRID[0]++ + a++ + b++ + " " + c++ + " " + d++ + " " + e + " " + f);
      e = true;
      f = "used";
    })");
  EXPECT_EQ(expect_java_stays_warm(source, {"3 left over\nunread\n", "0\n", "4\n"}).output,
            "Parts: 3 000 0.0 0.0 false null\n");
}

TEST(JavaHost, NamesTheLineWhereStaticsFillTheHeap) {
  const auto program = LinuxPlatform(probe_sandbox())
                           .build(java_source(R"(static List<int[]> all = new LinkedList<>();
    public static void main(String[] arguments) { for (;;) all.add(new int[4]); })"),
                                  {.memory_mb = 16});
  const Fault fault = program->run_fresh(Task::play, {"", k_java_host_limits}).fault.value_or(Fault{});
  EXPECT_EQ(fault.kind, Fault::Kind::memory);
  EXPECT_EQ(fault.line, 8);
}

TEST(JavaHost, GivesAStaticWriterTheCallThatUsesIt) {
  const auto program = LinuxPlatform(probe_sandbox())
                           .build(java_source(R"(
    static PrintWriter out = new PrintWriter(System.out, true);
    static void quiet() {}
    static void loud() { out.println("heard"); }
    public static void main(String[] arguments) {})"),
                                  {});
  Pace pace(program->facts().speeds);
  const auto runner = program->runner(Task::call, pace);
  runner->run_one({"quiet\n", k_java_host_limits});
  EXPECT_EQ(runner->run_one({"loud\n", k_java_host_limits}).output, "heard\n");
}

TEST(JavaHost, LoadsAMainClassWithStaticsOnlyOnce) {
  const auto program = LinuxPlatform(probe_sandbox())
                           .build(java_source(R"(
    static int games;
    public static void main(String[] arguments) { System.out.print(++games + " " + Main.class.hashCode()); })"),
                                  {});
  Pace pace(program->facts().speeds);
  const auto runner = program->runner(Task::play, pace);
  const std::string first = runner->run_one({"", k_java_host_limits}).output;
  EXPECT_TRUE(first.starts_with("1 "));
  EXPECT_EQ(runner->run_one({"", k_java_host_limits}).output, first);
}

TEST(JavaHost, InitializesAnyOtherClassAtItsFirstUseInEachGame) {
  const Source source = java_source(R"(
    static int games;
    public static void main(String[] arguments) { System.out.print(++games); System.out.print(++Other.uses); })",
                                    R"(class Other { static int uses; static { System.out.print("-"); } })");
  EXPECT_EQ(expect_java_stays_warm(source, {"", ""}).output, "1-1");
}

TEST(JavaHost, KeepsOrdinaryUsesOfTheLibraryWarmAndUndoesTheirSettings) {
  const Source source = java_source(R"(
    static boolean parallelLines() { return false; }
    public static void main(String[] arguments) throws Exception {
      Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
      BlockingQueue<String> words = new LinkedBlockingQueue<>(new CopyOnWriteArrayList<>(List.of("a", "a")));
      while (!words.isEmpty()) counts.computeIfAbsent(words.take(), word -> new AtomicInteger()).incrementAndGet();
      new ConcurrentHashMap<>(counts).forEach((word, count) -> System.out.print(word + count + " "));
      TimeUnit.SECONDS.sleep(ThreadLocalRandom.current().nextInt(1, 3));
      System.out.printf("%.1f %b %b ", 0.5, parallelLines(), Thread.currentThread().isInterrupted());
      Logger.getLogger("game").log(Level.SEVERE, null, new Exception());
      if (System.console() != null) System.console().readLine();
      System.setIn(new BufferedInputStream(System.in));
      System.out.print(new Scanner(System.in).nextLine());
      System.setOut(new PrintStream(new BufferedOutputStream(System.out)));
      System.out.print("never flushed");
      Locale.setDefault(Locale.GERMANY);
      Thread.currentThread().interrupt();
    })");
  EXPECT_EQ(expect_java_stays_warm(source, {"one\nunread\n", "two\n"}).output, "a2 0.5 false false two");
}

TEST(JavaHost, GivesEachCallTheSettingsThatAStaticBlockMade) {
  const auto program = LinuxPlatform(probe_sandbox())
                           .build(java_source(R"(
    static { Locale.setDefault(Locale.GERMANY); }
    static void half(int number) { System.out.printf("%.1f", number / 2.0); })"),
                                  {});
  Pace pace(program->facts().speeds);
  const auto runner = program->runner(Task::call, pace);
  EXPECT_EQ(runner->run_one({"half\nint\t1", k_java_host_limits}).output, "0,5");
  EXPECT_EQ(runner->run_one({"half\nint\t3", k_java_host_limits}).output, "1,5");
  EXPECT_EQ(pace.speed(), Speed::shared);
}

TEST(JavaHost, LeavesWhatUsesOtherThreadsToAFreshProcess) {
  const LinuxPlatform platform(probe_sandbox());
  for (const std::string code :
       {"ExecutorService pool = Executors.newSingleThreadExecutor(); pool.execute(Main::greet); "
        "pool.shutdown();",
        "class Map extends ConcurrentHashMap<Integer, Integer> {}"
        "Map map = new Map(); map.put(1, 1); map.forEach(1, (key, value) -> greet());"}) {
    const auto program = platform.build(java_source(R"(static void greet() { System.out.println("hi"); }
        public static void main(String[] arguments) {)" +
                                                    code + "}"),
                                        {});
    Pace pace(program->facts().speeds);
    EXPECT_EQ(program->runner(Task::play, pace)->run_one({"", k_java_host_limits}).output, "hi\n");
    EXPECT_EQ(pace.speed(), Speed::fresh) << code;
  }
}

TEST(JavaHost, TakesItsClassesFromTheArchiveAndRunsWithoutOneThatIsUnusable) {
  Program program =
      build_program(java_source(R"(public static void main(String[] arguments) { System.out.print("ok"); })"),
                    probe_sandbox(), {});
  Strings& command = program.launch.command;
  const auto archive = std::ranges::find_if(
      command, [](const std::string& option) { return option.starts_with("-XX:SharedArchiveFile="); });
  ASSERT_EQ(archive == command.end(), program.toolchain.starts_with("Java 11"));
  if (archive == command.end()) return;
  const Job job{"", k_java_host_limits};

  Program logged = program;
  std::ranges::replace(logged.launch.command, std::string("-Xlog:disable"), std::string("-Xlog:class+load"));
  EXPECT_TRUE(
      contains(run_fresh(logged, Task::play, job).output, "fourcheck.Game source: shared objects file"));

  Program other_jars = program;
  *(std::ranges::find(other_jars.launch.command, "-cp") + 1) =
      ".:" + *(std::ranges::find(command, "-cp") + 1);
  EXPECT_EQ(run_fresh(other_jars, Task::play, job).output, "ok");

  *archive =
      "-XX:SharedArchiveFile=" + (program.workspace->stage("junk", {{"a", "no archive"}}) / "a").string();
  EXPECT_EQ(run_fresh(program, Task::play, job).output, "ok");
}

}  // namespace
}  // namespace fourcheck
