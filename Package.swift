// swift-tools-version: 6.3
import PackageDescription

let package = Package(
    name: "madshops",
    products: [
        .library(name: "ShopsCore", targets: ["ShopsCore"]),
        .executable(name: "madshops", targets: ["madshops"]),
    ],
    targets: [
        .executableTarget(
            name: "madshops",
            dependencies: ["MadshopsCLI", "Platform"],
            // With Swift's libraries inside it, the program runs where Swift is not installed, and starts sooner.
            swiftSettings: [.unsafeFlags(["-static-stdlib"], .when(configuration: .release))],
            linkerSettings: [.unsafeFlags(["-static-stdlib", "-use-ld=lld"], .when(configuration: .release))]
        ),
        .target(
            name: "MadshopsCLI",
            dependencies: ["ShopsCore", "OpeningHours", "Routing", "StreetMap", "TerminalKit", "Imaging", "Platform"]),
        .target(
            name: "ShopsCore", dependencies: ["OpeningHours", "Routing", "StreetMap", "Imaging", "Platform", "CSystem"]),
        .target(name: "OpeningHours", dependencies: ["Platform"]),
        .target(name: "Routing", dependencies: ["StreetMap", "Platform"]),
        .target(name: "StreetMap", dependencies: ["Platform"]),
        .target(name: "TerminalKit", dependencies: ["Imaging", "Platform"]),
        .target(name: "Imaging", dependencies: ["CSystem"]),
        .target(name: "Platform", dependencies: ["Resources", "CSystem"]),

        .target(name: "Resources", exclude: ["lexicon", "tables"]),
        .target(
            name: "CSystem",
            path: "Sources/System",
            cSettings: [.unsafeFlags(["-I/usr/include/libxml2"])],
            linkerSettings: ["sqlite3", "z", "xml2", "magic", "jpeg", "png"].map { .linkedLibrary($0) }),

        .target(name: "TestSupport", dependencies: ["ShopsCore", "TerminalKit"], path: "Tests/TestSupport"),
        .target(
            name: "FuzzTargets", dependencies: ["ShopsCore", "TerminalKit", "TestSupport"], path: "Tests/FuzzTargets"),
        .testTarget(name: "PlatformTests", dependencies: ["Platform", "Imaging", "TestSupport"]),
        .testTarget(name: "OpeningHoursTests", dependencies: ["OpeningHours", "TestSupport"]),
        .testTarget(name: "StreetMapTests", dependencies: ["StreetMap", "TestSupport"]),
        .testTarget(name: "RoutingTests", dependencies: ["Routing", "TestSupport"]),
        .testTarget(name: "TerminalKitTests", dependencies: ["TerminalKit"]),
        .testTarget(name: "ShopsCoreTests", dependencies: ["ShopsCore", "TestSupport", "FuzzTargets"]),
        // It sees only what is `public`, as another package would.
        .testTarget(name: "LibraryExampleTests", dependencies: ["ShopsCore"], packageAccess: false),
        .testTarget(name: "MadshopsCLITests", dependencies: ["MadshopsCLI", "TestSupport"]),
        .testTarget(name: "EndToEndTests", dependencies: ["TestSupport"]),
    ]
)

// The tests build hundreds of guides, which takes seven times as long in unoptimised code. To step through these
// targets in a debugger, set MADSHOPS_UNOPTIMISED.
if Context.environment["MADSHOPS_UNOPTIMISED"] == nil {
    let busy = ["ShopsCore", "OpeningHours", "Routing", "StreetMap", "TerminalKit", "Imaging", "Platform"]
    for target in package.targets where busy.contains(target.name) {
        target.swiftSettings = [.unsafeFlags(["-O"], .when(configuration: .debug))]
    }
}

// It links only with `-sanitize=fuzzer`, so it exists only for `make fuzz`.
if Context.environment["MADSHOPS_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "fuzz", dependencies: ["FuzzTargets", "TestSupport"], path: "Tests/FuzzDriver"))
}
