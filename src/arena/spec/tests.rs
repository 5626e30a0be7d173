use super::*;
use crate::engine::Limits;

fn contestant(text: &str) -> Contestant {
    text.parse::<Spec>().unwrap().contestant
}

#[test]
fn time_is_real_unless_a_processor_is_named() {
    let setup = |limits| Contestant::Modern(EngineSetup { limits, ..EngineSetup::default() });
    assert_eq!(
        contestant("time=7s"),
        setup(Limits { time: Some(Duration::from_secs(7)), ..Limits::default() })
    );
    assert_eq!(contestant("Time=7s, CPU=486sx25"), setup(Limits { nodes: Some(3_290), ..Limits::default() }));
}

#[test]
fn a_command_keeps_its_commas_and_quoted_spaces() {
    let Contestant::Outside(setup, words) = contestant("depth=2,ugi='my engine' --x a,b=c") else { panic!() };
    assert_eq!(setup.limits.depth, Some(2));
    assert_eq!(words, ["my engine", "--x", "a,b=c"]);
}

#[test]
fn a_level_gives_an_outside_engine_the_same_effort() {
    assert_eq!(contestant("level=hard,ugi=x"), contestant("depth=3,ugi=x"));
    assert_eq!(contestant("level=master,ugi=x"), contestant("nodes=197400,ugi=x"));
}

#[test]
fn a_mangled_spec_is_refused_or_has_a_limit() {
    for sample in [
        "level=hard,cpu=286",
        "cpu=386dx33,time=7s,threads=2,hash=8,network=large",
        "nodes=50,depth=3,ugi=a 'b c'",
        "depth=1,option.Own Book=a=b,ugi=x",
        "name=x,cpu=286,mhz=20,tc=10s+1s",
    ] {
        for bytes in crate::fuzz::mutations(sample.as_bytes()) {
            match String::from_utf8_lossy(&bytes).parse::<Spec>() {
                Ok(Spec {
                    contestant: Contestant::Modern(setup) | Contestant::Outside(setup, _),
                    clock,
                    ..
                }) => {
                    assert!(setup.limits != Limits::default() || clock.is_some());
                }
                Ok(_) => {}
                Err(cause) => assert!(!cause.contains(char::is_control), "{cause:?}"),
            }
        }
    }
}

#[test]
fn a_bad_spec_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "give random"),
        ("nodes=0", "nodes: give a whole number from 1"),
        ("depth=-3", "depth: give a whole number from 1"),
        ("time=7", "time: give a time"),
        ("nodes=5,nodes=6", "twice"),
        ("speed=9", "no such setting"),
        ("nodes=5,network=huge", "network: give small or large"),
        ("level=max,network=small", "its own limits, threads, hash and network"),
        ("nodes=5,network=small,ugi=x", "option.Network="),
        ("cpu=286", "give a limit"),
        ("ugi=engine,time=1s", "before any ugi="),
        ("time=1s,ugi='open", "quotes"),
        ("level=hard,nodes=5", "its own limits"),
        ("skill=21", "from 1 to 20"),
        ("level=hard,skill=3", "twice"),
        ("nodes=5,option.Hash=1", "for an outside engine"),
        ("random,option.Hash=1", "for an outside engine"),
        ("nodes=5,option.=1,ugi=x", "give a name and a value"),
        ("nodes=5,option.Book=,ugi=x", "option.Book: give a name and a value"),
        ("nodes=5,option.Book=a\nquit,ugi=x", "no line break"),
        ("nodes=5,option.A\rB=1,ugi=x", "no line break"),
        ("nodes=5,option.Book=a,OPTION.book=b,ugi=x", "twice"),
        ("nodes=5,ugi=x --fast,option.Book=a", "put option. before ugi="),
        ("skill=3,ugi=x", "no skill="),
        ("random,nodes=5", "random takes"),
        ("name=,nodes=5", "name: give a name"),
        ("tc=10+0.1", "tc: a clock is"),
        ("mhz=50,time=7s", "cpu="),
        ("cpu=286,mhz=0,time=7s", "mhz: give a clock speed"),
    ] {
        let refusal = text.parse::<Spec>().unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_clock_speed_scales_the_budget() {
    assert_eq!(contestant("cpu=486sx25,mhz=50,time=7s"), contestant("nodes=6580"));
}

#[test]
fn an_engine_is_called_by_its_name_or_else_by_its_spec() {
    for (text, name) in
        [("name=Deep Blue,nodes=5", "Deep Blue"), ("random, name=dice", "dice"), ("depth=2", "depth=2")]
    {
        assert_eq!(text.parse::<Spec>().unwrap().name, name);
    }
}

#[test]
fn an_id_name_is_taken_unless_there_is_a_name_or_records_would_read_it_as_somebody_else() {
    let spec: Spec = "depth=1,ugi=x".parse().unwrap();
    assert_eq!(spec.record_name(Some("Deep Marble")), "Deep Marble");
    assert_eq!(spec.record_name(Some(&"é".repeat(99))), "é".repeat(40));
    let cut_to_ours = format!("{:40}and more", "ABALONE 94 (hard)");
    for id_name in [None, Some("human"), Some("?"), Some("ABALONE 94 (hard)"), Some(&cut_to_ours)] {
        assert_eq!(spec.record_name(id_name), "depth=1,ugi=x", "{id_name:?}");
    }
    assert_eq!("name=mine,depth=1,ugi=x".parse::<Spec>().unwrap().record_name(Some("Deep Marble")), "mine");
}
