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
            swiftSettings: [.unsafeFlags(["-static-stdlib"], .when(configuration: .release))],
            linkerSettings: [
                // Loading and relocating are half of a command's time. See "Start-up" in docs/performance.md.
                .unsafeFlags(
                    [
                        "-static-stdlib", "-use-ld=lld", "-Xclang-linker", "-static-libgcc",
                        "-L", Context.packageDirectory + "/scripts/link",
                    ], .when(configuration: .release))
            ]
        ),
        .target(
            name: "MadshopsCLI",
            dependencies: ["ShopsCore", "OpeningHours", "Routing", "StreetMap", "TerminalKit", "Imaging", "Platform"]),
        .target(
            name: "ShopsCore",
            dependencies: [
                "OpeningHours", "Routing", "StreetMap", "Imaging", "Platform", "Tables", "CSQLite", "CZlib", "CCurl",
                "CLexicon", "CMarkup", "CSample",
            ]
        ),
        .target(name: "OpeningHours", dependencies: ["Platform", "Tables"]),
        .target(name: "Routing", dependencies: ["StreetMap", "Platform", "Tables"]),
        .target(name: "StreetMap", dependencies: ["Platform"]),
        .target(name: "TerminalKit", dependencies: ["Imaging", "Platform"]),
        .target(name: "Imaging", dependencies: ["CImaging", "CQRCode", "CSixel"]),
        .target(name: "Tables", dependencies: ["CTables"]),
        .target(name: "Platform", dependencies: ["CPlatform"]),

        .target(name: "CCurl"),
        .target(name: "CImaging", linkerSettings: [.linkedLibrary("jpeg"), .linkedLibrary("png")]),
        // pkg-config would also link libxml2, which is to be loaded only when a sync needs it.
        .target(name: "CMarkup", cSettings: [.unsafeFlags(["-I/usr/include/libxml2"])]),
        .target(name: "CLexicon", exclude: ["lexicon"]),
        .target(name: "CPlatform"),
        .target(name: "CQRCode"),
        .target(name: "CSample"),
        .target(name: "CSixel"),
        .target(name: "CTables", exclude: ["tables"]),

        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),

        .target(name: "TestSupport", dependencies: ["ShopsCore", "TerminalKit"], path: "Tests/TestSupport"),
        .target(
            name: "FuzzTargets", dependencies: ["ShopsCore", "TerminalKit", "TestSupport"], path: "Tests/FuzzTargets"),
        .testTarget(name: "PlatformTests", dependencies: ["Platform", "Imaging", "TestSupport"]),
        .testTarget(name: "OpeningHoursTests", dependencies: ["OpeningHours", "TestSupport"]),
        .testTarget(name: "StreetMapTests", dependencies: ["StreetMap", "TestSupport"]),
        .testTarget(name: "RoutingTests", dependencies: ["Routing", "Tables", "TestSupport"]),
        .testTarget(name: "TerminalKitTests", dependencies: ["TerminalKit"]),
        .testTarget(name: "ShopsCoreTests", dependencies: ["ShopsCore", "Tables", "TestSupport", "FuzzTargets"]),
        .testTarget(name: "MadshopsCLITests", dependencies: ["MadshopsCLI", "TestSupport"]),
        .testTarget(name: "EndToEndTests", dependencies: ["TestSupport"]),
    ]
)

// The tests build hundreds of guides, which takes seven times as long in unoptimised code. To step through these
// targets in a debugger, set MADSHOPS_UNOPTIMISED.
if Context.environment["MADSHOPS_UNOPTIMISED"] == nil {
    let busy = ["ShopsCore", "OpeningHours", "Routing", "StreetMap", "TerminalKit", "Imaging", "Tables", "Platform"]
    for target in package.targets where busy.contains(target.name) {
        target.swiftSettings = [.unsafeFlags(["-O"], .when(configuration: .debug))]
    }
}

// It links only with `-sanitize=fuzzer`, so it exists only for `make fuzz`.
if Context.environment["MADSHOPS_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "fuzz", dependencies: ["FuzzTargets", "TestSupport"], path: "Tests/FuzzDriver"))
}
