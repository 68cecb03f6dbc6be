# Evidence rules for tau-bench's airline agent: look a reservation up before changing it.
#
#   forestall evidence tau-bench.tar.gz --rules examples/airline-rules.yaml

facts:
  reservation:
    from: get_reservation_details
    about: args.reservation_id
    # To ask for a fresh look after each change of flights, add:
    # stale_after:
    #   update_reservation_flights: args.reservation_id

actions:
  cancel_reservation: &looked_up
    needs:
      - fact: reservation
        about: args.reservation_id
  update_reservation_flights: *looked_up
  update_reservation_baggages: *looked_up
  update_reservation_passengers: *looked_up
